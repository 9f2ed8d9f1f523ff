import { codes } from '@tw/contract';
import { isFailure, type Failure } from './failure';

export type Reaction =
  | { action: 'none' }
  | { action: 'toast' | 'notify'; text: string }
  | { action: 'signOut' }
  /** At once, or after showing the text, as the brand prefers. */
  | { action: 'signInAgain'; text: string }
  | { action: 'confirmSignOut'; text: string; withPhone?: true };

const fallbackText = '操作失败';

const unusable = '账号异常无法使用，如有疑问请联系客服';

const forcedLogout: Record<string, string> = {
  [codes.signedInElsewhere]: '您的账号已在其他设备登录，请重新登录',
  [codes.sessionExpired]: '登录失效，请重新登录',
  [codes.phoneChanged]: '登录手机号已变更，请重新登录',
  [codes.passwordChanged]: '登录密码已变更，请重新登录',
  [codes.accountClosed]: '账号已注销无法使用，如有疑问请联系客服',
  [codes.accountFrozen]: '该账号当前为冻结状态，无法进行相关操作',
  [codes.mainAccountUnusable]: unusable,
  [codes.subAccountRemoved]: unusable,
};

const silentCode = /^(4001|4002|430|210|600100200[12]|4000001\d*|700100\d+)$/;

/** Codes whose message is a reason that the member can act on. */
const explainedCodes: string[] = [
  codes.badInput,
  codes.forbidden,
  codes.notFound,
  codes.conflict,
  codes.tooLarge,
  codes.tooMany,
  codes.unavailable,
];

const none: Reaction = { action: 'none' };
const toast = (text: string): Reaction => ({ action: 'toast', text });
const signInAgain: Reaction = { action: 'signInAgain', text: '登录失效，请重新登录！' };

const byStatus: Record<number, Reaction> = {
  210: none,
  401: signInAgain,
  404: toast('出现异常，请尝试重新刷新页面'),
  430: none,
  499: toast('客户端断开连接'),
  504: toast('接口请求超时'),
};

const byKind: Partial<Record<Failure['kind'], Reaction>> = {
  timeout: { action: 'notify', text: '网络请求超时' },
  unreadable: toast('服务器出错，请稍后再试试！'),
  network: toast('网络异常，请检查网络连接是否正常！'),
};

function byCode(code: string, message: string): Reaction {
  const text = forcedLogout[code];
  if (text) return { action: 'confirmSignOut', text };
  if (code === codes.accountDisabled)
    return { action: 'confirmSignOut', text: `${message}，请联系客服`, withPhone: true };
  if (code === codes.noSession) return { action: 'signOut' };
  if (silentCode.test(code)) return none;
  return toast((explainedCodes.includes(code) && message) || fallbackText);
}

/** What the workbench does about a failure: by the envelope's code where there is one, else by the transport. */
export function errorCatalogue({ kind, code, status, message }: Failure): Reaction {
  if (status === 400 && message === '检验失败，登录失败！') return signInAgain;
  if (code !== null) return byCode(code, message);
  return byKind[kind] ?? byStatus[status ?? 0] ?? toast(fallbackText);
}

/** A sentence for the member about any error. */
export function failureMessage(error: unknown): string {
  if (!isFailure(error)) return fallbackText;
  const reaction = errorCatalogue(error);
  return 'text' in reaction ? reaction.text : error.message || fallbackText;
}
