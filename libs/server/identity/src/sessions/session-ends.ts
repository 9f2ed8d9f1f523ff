/** An `operator` session is a token from the command line, which no sign-in ends. */
export type SessionKind = 'desktop' | 'mobile' | 'operator';

export const endMessages = {
  signedInElsewhere: '您的账号已在其他设备登录，请重新登录',
  sessionExpired: '登录失效，请重新登录',
  phoneChanged: '登录手机号已变更，请重新登录',
  passwordChanged: '登录密码已变更，请重新登录',
  accountClosed: '账号已注销无法使用，如有疑问请联系客服',
  mainAccountUnusable: '账号异常无法使用，如有疑问请联系客服',
  subAccountRemoved: '账号异常无法使用，如有疑问请联系客服',
} as const;

export type EndReason = keyof typeof endMessages;
