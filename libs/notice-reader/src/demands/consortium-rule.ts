import { type Found, placed } from '../sheet/found';
import type { Sheet } from '../sheet/sheet';

const consortiumRule =
  /(?:(?<refused>(?:不[予再]?|\(否\))(?:接受|允许|接收|得|支持)|拒绝|谢绝)|(?:接受|允许)(?<![否不/]\)?..))\)?(?:[□☐]不?接受|\(接受(?:或不接受)?\))?(?:的|(?:投标人|供应商)?(?:以|组成))?联合体/g;
const question =
  /(?:是\/?否\)?(?:接受|允许)联合体[^:。是否不]{0,6}|联合体投标):?(?:\S{0,5}\d:)?(?<answer>是(?!\/?否)|否|不?接受|不?允许)/g;
const unticked = /[□☐○]$/;

/** Whether firms may bid together. */
export function readConsortiumRule(sheet: Sheet): Found<boolean> | null {
  if (!sheet.dense.includes('联合体')) return null;
  const answered = sheet.next(question, 0);
  const stated = sheet.find(consortiumRule).find((hit) => !unticked.test(sheet.before(hit, 1)));
  const hit = answered ?? stated;
  if (!hit) return null;
  const value = answered ? !/[否不]/.test(hit.groups.answer ?? '') : !hit.groups.refused;
  return placed(value, hit);
}
