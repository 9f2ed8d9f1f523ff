import { type Found, placed } from '../haystack/found';
import type { Haystack } from '../haystack/haystack';

const consortiumRule =
  /(?:(?<refused>(?:不[予再]?|\(否\))(?:接受|允许|接收|得|支持)|拒绝|谢绝)|(?:接受|允许)(?<![否不/]\)?..))\)?(?:[□☐]不?接受|\(接受(?:或不接受)?\))?(?:的|(?:投标人|供应商)?(?:以|组成))?联合体/g;
const question =
  /(?:是\/?否\)?(?:接受|允许)联合体[^:。是否不]{0,6}|联合体投标):?(?:\S{0,5}\d:)?(?<answer>是(?!\/?否)|否|不?接受|不?允许)/g;
const unticked = /[□☐○]$/;

/** Whether firms may bid together. */
export function readConsortiumRule(haystack: Haystack): Found<boolean> | null {
  if (!haystack.dense.includes('联合体')) return null;
  const answered = haystack.next(question, 0);
  const stated = haystack
    .find(consortiumRule)
    .find((hit) => !unticked.test(haystack.before(hit, 1)));
  const hit = answered ?? stated;
  if (!hit) return null;
  const value = answered ? !/[否不]/.test(hit.groups.answer ?? '') : !hit.groups.refused;
  return placed(value, hit);
}
