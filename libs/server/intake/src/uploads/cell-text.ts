import { maskIdNumbers } from '@tw/notice-reader';

/** A value of any kind as staff may see it. */
export function cellText(value: unknown) {
  if (value === null || value === undefined) return '';
  return maskIdNumbers(typeof value === 'string' ? value : JSON.stringify(value));
}
