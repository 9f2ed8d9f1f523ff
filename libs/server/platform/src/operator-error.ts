/** A fault that the operator can mend. The command line prints its one sentence and no stack. */
export class OperatorError extends Error {
  override name = 'OperatorError';
}

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

/** The `code` of a system or driver error: `ENOENT`, `SQLITE_FULL`. */
export const codeOf = (error: unknown) =>
  typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : undefined;
