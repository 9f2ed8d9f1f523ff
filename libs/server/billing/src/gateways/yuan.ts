export const yuanOf = (fen: number) =>
  `${Math.trunc(fen / 100)}.${String(fen % 100).padStart(2, '0')}`;

/** Reads the digits as they stand, since 19.99 * 100 is not 1999. */
export function fenOf(yuan: string) {
  const [, whole, cents = ''] = /^(\d{1,12})(?:\.(\d{1,2}))?$/.exec(yuan) ?? [];
  if (whole === undefined) throw new RangeError(`"${yuan}" is not an amount in yuan`);
  return Number(whole) * 100 + Number(cents.padEnd(2, '0'));
}
