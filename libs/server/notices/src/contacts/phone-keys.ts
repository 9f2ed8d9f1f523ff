/** The numbers in a phone field, as digits alone: no country code, no extension. */
export function phoneKeys(written: string): string[] {
  const numbers = written.normalize('NFKC').split(/[、,;/或]|\s(?=1[3-9]\d{9}|0\d{2,3}-)/);
  const keys = numbers.map((number) =>
    number
      .replace(/(?:转|分机).*|(?<=\d{7})-\d{1,5}\s*$/, '')
      .replace(/\D/g, '')
      .replace(/^(?:00)?86(?=1[3-9]\d{9}$|0\d{9,11}$)/, ''),
  );
  return [...new Set(keys.filter((key) => key.length >= 7 && key.length <= 20))];
}
