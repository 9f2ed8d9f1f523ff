import { parseMethod, parseRegion, parseWorkType } from '@tw/notice-reader';
import { ggzyNoticePath } from '../pages/known-sites';
import { endOfSpan, kindOf, readAmount, readDate, schemeless } from '../rows/cell-values';
import { differentIn, perSample } from './samples';

type Test = (text: string) => boolean;

const matching = (pattern: RegExp) => (text: string) => pattern.test(text);
const isLink: Test = (text) =>
  /^https?:\/\/\S+$/i.test(text.replace(schemeless, 'http://')) || text.startsWith(ggzyNoticePath);
const isPath = matching(/^\.{0,2}\/\S+$|^[\w\\/:.-]+\.(s?html?|txt|json|md|pdf|docx?)$/i);
const isNumber = matching(/^[-+]?[\d,. ]+$/);
const isWrittenDate = matching(
  /^\d{4}\s*[-/.年]\s*\d\d?\s*[-/.月]\s*\d[^\p{sc=Han}]*(日[\d\s:]*)?$/u,
);
const isFirm: Test = (text) =>
  text.length < 200 &&
  /公司|集团|政府|委员会|大学|银行|[局院厅部处厂所校队站馆园社行会办委室店场]($|[(（、,;；])|中[心学]|小学|\b(ltd|inc|co|corp)\b/i.test(
    text,
  ) &&
  !/公[告示]|(项目|工程|采购|网|平台)$/.test(text);

function isTime(text: string) {
  const read = readDate(text);
  return typeof read === 'number' || (read && 'orders' in read);
}

const isSum: Test = (text) => !isWrittenDate(text) && !('fault' in readAmount(text, '元'));
const isWords: Test = (text) =>
  !(isLink(text) || isPath(text) || isNumber(text) || isWrittenDate(text));
const unlessWords = (shows: Test) => ({ shows, belies: (text: string) => !isWords(text) });
const only = (shows: Test) => ({ shows, belies: (text: string) => !shows(text) });
const isPlace: Test = (text) =>
  text.length < 40 &&
  !/^\d{1,5}$/.test(text) &&
  !isFirm(text) &&
  parseRegion(text).province !== null;

const isPlaceName: Test = (text) =>
  /^[\p{sc=Han} /-]{1,11}[省市区县州盟旗]$|^\p{sc=Han}{2,4}$/u.test(text) && isPlace(text);
const isProvince: Test = (text) =>
  isPlaceName(text) &&
  parseRegion(text).province?.startsWith(text.replace(/[省市]$|自治区$/, '')) === true;
/** A site's own numbers for places are no division codes, though some of them begin like one. */
const isStrayNumber: Test = (text) =>
  /^[1-9]\d{0,4}$/.test(text) &&
  !(text.length === 2 ? parseRegion(text).province : text.length === 4 && parseRegion(text).city);

/** What a field's cells look like. A cell `shows` the shape beyond doubt, or `belies` it, or neither. */
const cellShapes = {
  title: unlessWords(
    (text) =>
      isWords(text) &&
      /^.{7,200}$/.test(text) &&
      /公[告示]|项目|工程|采购|招标/.test(text) &&
      !isFirm(text) &&
      !/[。；]/.test(text),
  ),
  // A site's front page is no notice.
  link: {
    shows: (text) => isLink(text) && /[^/]\/[^/]/.test(text),
    belies: (text) => !isLink(text) && !isPath(text),
  },
  time: only(isTime),
  span: only((text) => endOfSpan(text) !== text.normalize('NFKC') && isTime(text)),
  sum: { shows: isSum, belies: (text) => isLink(text) || isWrittenDate(text) || isFirm(text) },
  firm: { shows: isFirm, belies: (text) => !isWords(text) || /^[\w-]*\d[\w-]*$/.test(text) },
  agent: { shows: matching(/公司|中心|事务所/), belies: (text) => !isWords(text) },
  authority: only((text) => isFirm(text) && !/公司|事务所|采购中心|交易/.test(text)),
  company: only(matching(/公司$/)),
  html: unlessWords(matching(/<(p|div|table|span|br|html|h\d)[\s>/]/i)),
  body: unlessWords((text) => text.length >= 100 && isWords(text)),
  placeName: only(isPlaceName),
  province: only(isProvince),
  date: only((text) => (isWrittenDate(text) || /^\d{4}-.*T/.test(text)) && isTime(text)),
  place: {
    shows: isPlace,
    belies: (text) => !isWords(text) && parseRegion(text).province === null,
  },
  code: {
    shows: (text) =>
      /^(?=.*\d{3})(?=.*[A-Z号-]|\d{12})[^\s/]{6,60}$/.test(text) &&
      !/^[\da-f-]{32,}$/i.test(text) &&
      !isWrittenDate(text),
    belies: (text) =>
      isLink(text) || isWrittenDate(text) || !/\d/.test(text) || /^\d{1,3}$/.test(text),
  },
  phone: { shows: matching(/^\D{0,12}\d[\d -]{6}/), belies: (text) => !/\d{3}/.test(text) },
  person: { shows: matching(/^\p{sc=Han}{2,4}$/u), belies: (text) => !/\p{L}/u.test(text) },
  count: { shows: matching(/^\d{1,4}(\.0+)?(日历)?天?$/), belies: isWrittenDate },
  kind: {
    shows: (text) => text.length < 12 && kindOf(text) !== null,
    belies: (text) => kindOf(text) === null,
  },
  kindName: only(
    (text) => /^.{2,7}(公[告示]|意向)$|^(招标|中标|成交)$/.test(text) && kindOf(text) !== null,
  ),
  method: only((text) => parseMethod(text) !== null),
  methodName: only((text) => text.length <= 6 && parseMethod(text) !== null),
  workType: only((text) => parseWorkType(text) !== null),
  label: unlessWords(() => false),
  any: { shows: () => false, belies: () => false },
} satisfies Record<string, { shows: Test; belies: Test }>;

export type Shape = keyof typeof cellShapes;

const tested = 40;
const sharesIn = perSample(() => new WeakMap<Test, number>());

/** The share of a column's cells that pass, judged by a few from all over the sample. */
export function shareOf(cells: readonly string[], test: Test) {
  const known = sharesIn(cells).get(test);
  if (known !== undefined) return known;
  const step = Math.ceil(cells.length / tested);
  // 其他 may stand in any column of labels.
  const some = cells.filter((text, at) => at % step === 0 && !/^其[他它]$/.test(text));
  const share = some.filter(test).length / Math.max(1, some.length);
  sharesIn(cells).set(test, share);
  return share;
}

export const shows = (cells: readonly string[], shape: Shape) =>
  shareOf(cells, cellShapes[shape].shows) >= 0.6 &&
  (shape !== 'title' || differentIn(cells) * 3 > cells.length);

/** A few odd cells, and all of a very short column, are left to be reported one by one. */
export const belies = (cells: readonly string[], shape: Shape) =>
  (shape === 'place' && shareOf(cells, isStrayNumber) > 0.1) ||
  (shareOf(cells, cellShapes[shape].belies) > 0.8 &&
    (cells.length >= 3 || (shape !== 'time' && shape !== 'link') || shows(cells, 'firm')));
