import { type Found, placed } from '../sheet/found';
import type { Hit, Sheet } from '../sheet/sheet';
import { afterLast } from '../values/characters';
import { upTo } from '../values/patterns';

const reach = 160;
const numbering =
  /^\s?(?:\(?\d{1,2}(?:\.\d{1,2}){0,3}[)、.]?|[①-⑩]|\(?[一二三四五六七八九十][)、])?\s?/;

/** The notice's words around a hit, out to the nearest of the marks. */
function clauseAround(sheet: Sheet, hit: Hit, opens: string, closes: RegExp): Found<string> {
  const from = Math.max(0, hit.start - reach);
  const before = sheet.text.slice(from, hit.start);
  const opening = afterLast(before, opens);
  const start = from + opening + (numbering.exec(before.slice(opening))?.[0].length ?? 0);
  const after = sheet.text.slice(hit.end, hit.end + reach);
  const span = { start, end: hit.end + upTo(after, closes).length };
  return placed(sheet.quote(span), span);
}

const sentenceEnd = /[。;\t]|(?<!:)\n(?=\(?[\d一二三四五六七八九十①-⑩]|.{0,12}:)/;
const phraseEnd = /[。;,\n\t]/;

/** Each topic's words, the clearest first. */
const topics = {
  projectManager: [
    /(?:项目经理|项目负责人|项目总监|总监理工程师)[^。;]{0,70}?(?:建造师|注册[^。;,]{0,8}师)/g,
    /建造师/g,
  ],
  safetyLicence: [/安全生产许可证/g],
  pastWork: [
    /(?:完成过|承[担接揽建]过|承担并完成)[^。;]{0,80}?(?:工程|项目|业绩)/g,
    /(?:类似|同类)[^。;,/]{0,12}(?:业绩|经验)/g,
  ],
  localRegistration: [
    /(?:[省市区疆]外|外[省地埠市]|[进入][京津冀晋蒙辽吉黑沪苏浙皖闽赣鲁豫鄂湘粤桂琼渝川黔滇藏陕甘青宁疆])[^。;]{0,60}?(?:备案|登记|报送|录入)/g,
  ],
};

export function readClauses(sheet: Sheet) {
  const clause = (words: RegExp[], opens: string, closes: RegExp) => {
    for (const one of words) {
      const hit = sheet.next(one, 0);
      if (hit) return clauseAround(sheet, hit, opens, closes);
    }
    return null;
  };
  return {
    projectManager: clause(topics.projectManager, '。;,\n\t', sentenceEnd),
    safetyLicence: clause(topics.safetyLicence, '。;,\n\t', phraseEnd),
    pastWork: clause(topics.pastWork, '。;\n\t', sentenceEnd),
    localRegistration: clause(topics.localRegistration, '。;\n\t', sentenceEnd),
  };
}

const consortiumRule =
  /(?:(?<refused>(?:不[予再]?|\(否\))(?:接受|允许|接收|得|支持))|(?:接受|允许)(?<![否不/]\)?..))\)?(?:[□☐]不?接受|\(接受或不接受\))?(?:的|以|组成)?联合体/g;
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
