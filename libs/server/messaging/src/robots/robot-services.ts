import { createHmac } from 'node:crypto';
import { pushChannelLabels } from '@tw/contract';
import type { RateLimit } from '@tw/server-platform';
import { minuteMs } from '@tw/vocabulary';
import { toMarkdown, type RobotMessage } from './robot-message';

interface Signature {
  query?: Record<string, string>;
  body?: Record<string, string>;
}

interface Protocol {
  label: string;
  /** Matches the path and query of a robot's address. */
  address: RegExp;
  body(message: RobotMessage): object;
  fits(message: RobotMessage): boolean;
  sign(secret: string, now: number): Signature;
  /** A little under the service's own, which a test message or another worker may also use. */
  limits: RateLimit[];
  /** Codes that pass with time, and how long to wait. */
  waits: Record<number, number>;
  /** Codes that the member must act on. */
  faults: Record<number, string>;
}

const hmac = (key: string, data: string) => createHmac('sha256', key).update(data).digest('base64');

const signatureBytes = 200;
const bodyFits = (body: object) =>
  Buffer.byteLength(JSON.stringify(body)) <= 20_000 - signatureBytes;

const badAddress = '机器人地址已失效，请重新添加';
const badContent = '消息内容被机器人拒绝';

const wecom: Protocol = {
  label: pushChannelLabels.wecom,
  address: /^\/cgi-bin\/webhook\/send\?key=[\w-]+$/,
  body: (message) => ({ msgtype: 'markdown', markdown: { content: toMarkdown(message) } }),
  fits: (message) => Buffer.byteLength(toMarkdown(message)) <= 4096,
  sign: () => ({}),
  limits: [{ max: 18, windowMs: minuteMs }],
  waits: { 45009: minuteMs, [-1]: 0 },
  faults: { 93000: badAddress },
};

const dingtalk: Protocol = {
  label: pushChannelLabels.dingtalk,
  address: /^\/robot\/send\?access_token=[\w-]+$/,
  body: (message) => ({
    msgtype: 'markdown',
    markdown: { title: message.title, text: toMarkdown(message) },
  }),
  fits: (message) => bodyFits(dingtalk.body(message)),
  sign: (secret, now) => ({
    query: { timestamp: `${now}`, sign: hmac(secret, `${now}\n${secret}`) },
  }),
  limits: [{ max: 18, windowMs: minuteMs }],
  // Past its limit, a robot is blocked for ten minutes.
  waits: { 410100: 10 * minuteMs, 660026: 10 * minuteMs, 130101: 10 * minuteMs, [-1]: 0 },
  faults: {
    310000: '未通过机器人的安全设置，请检查加签密钥、自定义关键词或 IP 白名单',
    300005: badAddress,
    400101: badAddress,
    400102: '机器人已被停用',
    400013: '机器人所在的群已解散',
    430101: badContent,
    430102: badContent,
    430103: badContent,
    430104: badContent,
  },
};

const feishu: Protocol = {
  label: pushChannelLabels.feishu,
  address: /^\/open-apis\/bot\/v2\/hook\/[\w-]+$/,
  body({ title, entries }) {
    const content = entries.flatMap(({ text, url, detail }) => [
      [url ? { tag: 'a', text, href: url } : { tag: 'text', text }],
      ...(detail ? [[{ tag: 'text', text: detail }]] : []),
    ]);
    return { msg_type: 'post', content: { post: { zh_cn: { title, content } } } };
  },
  fits: (message) => bodyFits(feishu.body(message)),
  sign(secret, now) {
    const timestamp = `${Math.floor(now / 1000)}`;
    return { body: { timestamp, sign: hmac(`${timestamp}\n${secret}`, '') } };
  },
  limits: [
    { max: 4, windowMs: 1000 },
    { max: 90, windowMs: minuteMs },
  ],
  waits: { 11232: minuteMs },
  faults: {
    19021: '签名校验未通过，请检查签名密钥',
    19022: '本站的 IP 不在机器人的白名单中',
    19024: '消息不含机器人要求的自定义关键词',
    9499: badContent,
  },
};

export const robotServices = { wecom, dingtalk, feishu };
export type RobotService = keyof typeof robotServices;
