import { isIPv6 } from 'node:net';
import type { Client, Platform } from '@tw/server-platform';
import { dayMs, hourMs, minuteMs } from '@tw/vocabulary';
import { hashOf } from './tokens';

const limits = {
  captchaByAddress: { max: 200, windowMs: 10 * minuteMs, message: '获取验证码过于频繁' },
  signInByAddress: { max: 100, windowMs: 10 * minuteMs, message: '登录尝试过于频繁' },
  signInByPhone: { max: 5, windowMs: 15 * minuteMs, message: '密码错误次数过多' },
  passwordByUser: { max: 5, windowMs: 15 * minuteMs, message: '密码错误次数过多' },
  smsByAddress: { max: 20, windowMs: hourMs, message: '获取短信过于频繁' },
  smsByUser: { max: 10, windowMs: dayMs, message: '今日获取短信次数过多' },
  smsByPhoneMinute: { max: 1, windowMs: minuteMs, message: '获取短信过于频繁' },
  smsByPhoneHour: { max: 5, windowMs: hourMs, message: '获取短信过于频繁' },
  smsByPhoneDay: { max: 10, windowMs: dayMs, message: '今日获取短信次数过多' },
  phoneLookUpByUser: { max: 10, windowMs: hourMs, message: '查询手机号过于频繁' },
  invitationByUser: { max: 40, windowMs: dayMs, message: '今日邀请次数过多' },
  uploadByUser: { max: 30, windowMs: hourMs, message: '上传过于频繁' },
  // An outside site completes all its visitors' hops from one address.
  hopByAddress: { max: 1000, windowMs: 10 * minuteMs, message: '跳转过于频繁' },
  hopByUser: { max: 60, windowMs: 10 * minuteMs, message: '跳转过于频繁' },
};

type LimitName = keyof typeof limits;

/** One subscriber holds a whole IPv6 /64, so that is what counts as an address. */
export function addressOf({ ip }: Pick<Client, 'ip'>) {
  if (!isIPv6(ip) || ip.includes('.')) return ip;
  const [head = [], tail = []] = ip.split('::').map((part) => part.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups.slice(0, 4).join(':');
}

export function createAttempts(platform: Platform) {
  const keyOf = (name: LimitName, who: string | number) => `${name}.${hashOf(String(who))}`;
  return {
    spend: (name: LimitName, who: string | number) =>
      platform.limits.spend(keyOf(name, who), limits[name], limits[name].message),
    forgive: (name: LimitName, who: string | number) => platform.limits.reset(keyOf(name, who)),
  };
}
