import { codes, type CodeName } from '@tw/contract';

type Reason = Exclude<CodeName, 'ok'>;

const statuses: Record<Reason, number> = {
  badInput: 400,
  noSession: 401,
  forbidden: 403,
  notFound: 404,
  conflict: 409,
  tooLarge: 413,
  tooMany: 429,
  upgradeNeeded: 403,
  failed: 500,
  unavailable: 503,
  phoneChanged: 401,
  passwordChanged: 401,
  mainAccountUnusable: 401,
  accountClosed: 401,
  accountDisabled: 401,
  accountFrozen: 401,
  signedInElsewhere: 401,
  sessionExpired: 401,
  subAccountRemoved: 401,
};

/** A "no" for the caller. Its message is shown to the member, so it says what to do, in Chinese. */
export class Refusal extends Error {
  override name = 'Refusal';
  readonly code: string;
  readonly status: number;

  constructor(
    readonly reason: Reason,
    message: string,
    readonly data: unknown = null,
  ) {
    super(message);
    this.code = codes[reason];
    this.status = statuses[reason];
  }
}
