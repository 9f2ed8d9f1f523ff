import { Refusal } from '@tw/server-platform';

export type AccountStatus = 'active' | 'frozen' | 'disabled' | 'closed';

interface Statuses {
  status: AccountStatus;
  statusReason: string | null;
  mainStatus: AccountStatus | null;
}

/** Why the account cannot be used now, if it cannot. */
export function refusalFor({ status, statusReason, mainStatus }: Statuses) {
  if (status === 'closed')
    return new Refusal('accountClosed', '账号已注销无法使用，如有疑问请联系客服');
  if (status === 'disabled')
    return new Refusal('accountDisabled', `账号已被停用${statusReason ? `：${statusReason}` : ''}`);
  if (status === 'frozen')
    return new Refusal('accountFrozen', '该账号当前为冻结状态，无法进行相关操作');
  if (mainStatus && mainStatus !== 'active')
    return new Refusal('mainAccountUnusable', '账号异常无法使用，如有疑问请联系客服');
  return undefined;
}
