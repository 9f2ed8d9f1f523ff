import { codes } from '@tw/contract';
import type { UpgradeHint } from '@tw/vocabulary';

/** The `error` of every hook. */
export interface Failure {
  /** `refused` came in the server's envelope; the others never reached it, or came from a proxy. */
  kind: 'refused' | 'http' | 'unreadable' | 'timeout' | 'network';
  code: string | null;
  status?: number;
  /** The server's own words. Show `failureMessage(error)`, which is never empty. */
  message: string;
  data?: unknown;
}

export const isFailure = (error: unknown): error is Failure =>
  typeof error === 'object' && error !== null && 'kind' in error && 'code' in error;

const finalCodes: unknown[] = [
  codes.badInput,
  codes.forbidden,
  codes.notFound,
  codes.conflict,
  codes.tooLarge,
];

/** The server has said no, and would say it again. */
export const isFinal = (error: unknown) => isFailure(error) && finalCodes.includes(error.code);

export const upgradeHintOf = (error: unknown) =>
  isFailure(error) && error.code === codes.upgradeNeeded
    ? (error.data as UpgradeHint | null)
    : null;
