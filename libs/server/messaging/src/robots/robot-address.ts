import { readEnvironment, type Environment } from '@tw/server-platform';
import { z } from 'zod';
import { robotServices, type RobotService } from './robot-services';

/** Whoever has the address can post to the group, so it is never shown or logged. */
export interface RobotAddress {
  service: RobotService;
  url: string;
  secret?: string;
}

const origin = (standard: string) =>
  z
    .url({ protocol: /^https?$/ })
    .default(standard)
    .transform((url) => new URL(url).origin);

const variables = z.object({
  WECOM_ROBOT_ORIGIN: origin('https://qyapi.weixin.qq.com'),
  DINGTALK_ROBOT_ORIGIN: origin('https://oapi.dingtalk.com'),
  FEISHU_ROBOT_ORIGIN: origin('https://open.feishu.cn'),
});

/** The check gives the reason why an address may not be used, or null. */
export function createAddressCheck(env: Environment) {
  const settings = readEnvironment(variables, env);
  const origins: Record<RobotService, string> = {
    wecom: settings.WECOM_ROBOT_ORIGIN,
    dingtalk: settings.DINGTALK_ROBOT_ORIGIN,
    feishu: settings.FEISHU_ROBOT_ORIGIN,
  };

  return ({ service, url }: RobotAddress): string | null => {
    const { label, address } = robotServices[service];
    const allowed = origins[service];
    if (!url.startsWith(`${allowed}/`)) return `${label}机器人的地址应以 ${allowed}/ 开头`;
    return address.test(url.slice(allowed.length))
      ? null
      : `这不是完整的${label}机器人地址，请在群机器人的设置中重新复制`;
  };
}

/** Enough to tell two robots apart, too little to use one. */
export const describeRobot = ({ service, url }: RobotAddress) =>
  `${robotServices[service].label}机器人 …${url.slice(-4)}`;
