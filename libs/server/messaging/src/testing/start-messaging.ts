import { startPlatform, type StartOptions } from '@tw/server-platform/testing';
import { createMessaging } from '../messaging';

export async function startMessaging(options?: StartOptions) {
  const lower = await startPlatform(options);
  return { ...lower, messaging: await lower.mount(createMessaging(lower)) };
}
