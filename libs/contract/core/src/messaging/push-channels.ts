import { z } from 'zod';

/** What a member gives to be reached. */
interface Target {
  icon: 'mail' | 'chat';
  exampleName: string;
  label: string;
  hint: string;
  inputMode: 'email' | 'text';
  /** What can be judged without the server's settings. */
  address: z.ZodString | z.ZodEmail;
}

const mailbox: Target = {
  icon: 'mail',
  exampleName: '王经理',
  label: '邮箱地址',
  hint: '对方点击确认邮件中的链接后，才会收到推送。',
  inputMode: 'email',
  address: z.email('请输入正确的邮箱地址'),
};

const webhook: Target = {
  icon: 'chat',
  exampleName: '经营部群',
  label: 'Webhook 地址',
  hint: '在群设置中添加自定义机器人即可得到。保存后不再显示。',
  inputMode: 'text',
  address: z.string(),
};

/** A channel that `signs` takes a secret beside its address. */
export const pushChannels = {
  mail: { label: '邮件', target: mailbox, signs: false },
  wecom: { label: '企业微信', target: webhook, signs: false },
  dingtalk: { label: '钉钉', target: webhook, signs: true },
  feishu: { label: '飞书', target: webhook, signs: true },
};

export type PushChannel = keyof typeof pushChannels;

export const pushChannel = z.enum(Object.keys(pushChannels) as PushChannel[]);

export const pushChannelLabels = Object.fromEntries(
  pushChannel.options.map((channel) => [channel, pushChannels[channel].label]),
) as Record<PushChannel, string>;
