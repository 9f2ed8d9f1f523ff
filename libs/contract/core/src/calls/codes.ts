/** The `code` of a reply. The HTTP status agrees with it, but the code is what a client acts on. */
export const codes = {
  ok: '200',
  badInput: '400',
  noSession: '401',
  forbidden: '403',
  notFound: '404',
  conflict: '409',
  tooLarge: '413',
  tooMany: '429',
  /** The member's level lacks a right, or its quota is spent. `data` is an `UpgradeHint`. */
  upgradeNeeded: '430',
  failed: '500',
  unavailable: '503',

  phoneChanged: '10',
  passwordChanged: '20',
  mainAccountUnusable: '30',
  accountClosed: '31',
  accountDisabled: '32',
  accountFrozen: '33',
  signedInElsewhere: '40',
  sessionExpired: '50',
  subAccountRemoved: '60',
} as const;

export type CodeName = keyof typeof codes;

export interface Reply<Data = unknown> {
  code: string;
  message: string;
  data: Data;
}

export const upgradeMessage = '您当前会员权限不足，请升级会员！';
