import { confirmMailAddress } from '@tw/contract';
import { startPlatform, type StartOptions } from '@tw/server-platform/testing';
import { createMessaging } from '../messaging';

export async function startMessaging(options?: StartOptions) {
  const lower = await startPlatform(options);
  const deliverMail = () => lower.runJobs(['messaging.deliver-mail']);

  /** Agrees to every question that this mail server gets, and lets the mail that waited go. */
  async function confirmAddresses({ confirmations }: { confirmations: { token: string }[] }) {
    await deliverMail();
    for (const { token } of confirmations.splice(0))
      await lower.reply(confirmMailAddress, { token }, { bytes: '' });
    await deliverMail();
  }

  return { ...lower, messaging: await lower.mount(createMessaging(lower)), confirmAddresses };
}
