const signs = [
  ['captcha', /验证码|安全验证|人机验证|滑动验证|滑块|captcha|verify you are human|var arg1=/i],
  [
    'throttled',
    /频繁访问|访问.{0,4}频繁|请求.{0,4}频繁|访问被阻断|访问被拒绝|too many requests|access denied/i,
  ],
] as const;

/**
 * Why a site sent this in place of what was asked for, if it says. Ask only of a page that lacks the
 * expected content: real notices mention 验证码 too.
 */
export const blockingOf = (text: string) => signs.find(([, sign]) => sign.test(text))?.[0] ?? null;
