import { randomInt, randomUUID } from 'node:crypto';
import { Refusal, type Client } from '@tw/server-platform';
import { minuteMs } from '@tw/vocabulary';
import type { Stores } from '../stores';
import { addressOf } from './attempts';
import { hashPassword, passwordMatches } from './passwords';

const lifeMs = 5 * minuteMs;
const maxTries = 5;

/** A code is good only for the brand, number and purpose that it was sent for. */
export interface CodeUse {
  brand: string;
  phone: string;
  purpose: 'signIn' | 'reset' | 'invitation' | 'proof' | 'newPhone';
}

export function createSmsCodes({ platform, messaging, tickets, attempts }: Stores) {
  const available = platform.demo || messaging.smsConfigured;
  const keyOf = ({ brand, phone, purpose }: CodeUse) => `sms.${brand}.${purpose}.${phone}`;
  const stale = () => new Refusal('badInput', '短信验证码已失效，请重新获取');

  async function send(use: CodeUse, client: Client) {
    if (!available) throw new Refusal('unavailable', '本站未开通短信服务，请联系客服');
    const { brand, phone } = use;
    await attempts.spend('smsByAddress', addressOf(client));
    for (const limit of ['smsByPhoneMinute', 'smsByPhoneHour', 'smsByPhoneDay'] as const)
      await attempts.spend(limit, `${brand}.${phone}`);

    const code = String(randomInt(1_000_000)).padStart(6, '0');
    if (!platform.demo) {
      const envelope = { key: `sms-code.${randomUUID()}`, topic: 'sms-code', userId: null };
      const outcome = await messaging.sendNow({ ...envelope, channel: 'sms', brand, phone, code });
      if (outcome.status !== 'sent') {
        // The member may try again at once, and an earlier code stays good.
        await attempts.forgive('smsByPhoneMinute', `${brand}.${phone}`);
        throw new Refusal('unavailable', outcome.reason);
      }
    }
    // Six digits fall to a fast hash at once, so a code is stored as a password is.
    await tickets.put(keyOf(use), await hashPassword(code), lifeMs);
    return { demoCode: platform.demo ? code : null };
  }

  /** Counts as one of the code's tries, and leaves it in place. */
  async function check(use: CodeUse, code: string | undefined) {
    if (!code) throw new Refusal('badInput', '请输入短信验证码');
    const hash = await tickets.tryOut(keyOf(use), maxTries);
    if (!hash) throw stale();
    if (!(await passwordMatches(hash, code))) throw new Refusal('badInput', '短信验证码不正确');
  }

  /** Follows `check`. Of two requests with one code, only one passes. */
  async function useUp(use: CodeUse) {
    if (!(await tickets.take(keyOf(use)))) throw stale();
  }

  return { available, send, check, useUp };
}
