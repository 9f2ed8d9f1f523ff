/** A fault that the operator can mend. The command line prints its one sentence and no stack. */
export class OperatorError extends Error {
  override name = 'OperatorError';
}

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

/** The `code` of a system or driver error: `ENOENT`, `SQLITE_FULL`. */
export const codeOf = (error: unknown) =>
  typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : undefined;

/** The system's code for it, SQLite's and PostgreSQL's. */
export const isDiskFull = (error: unknown) =>
  ['ENOSPC', 'EDQUOT', 'SQLITE_FULL', '53100'].includes(codeOf(error) ?? '');

const reasons: Record<string, string> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'it is on a read-only disk',
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of its path is a file',
  EISDIR: 'it is a folder',
  EEXIST: 'it is a file',
};

/** Why a file or the store could not be used, in the operator's words. */
export const reasonOf = (error: unknown) =>
  isDiskFull(error) ? 'the disk is full' : (reasons[codeOf(error) ?? ''] ?? messageOf(error));
