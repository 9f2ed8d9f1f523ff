import type { Found } from '../sheet/found';
import type { Sheet } from '../sheet/sheet';
import { sumAt } from '../sheet/sums';

const changedTo = /^[^\d]{0,16}?(?:[更改正整]为|(?:更正|变更)后|现为)[^\d。]{0,16}(?=\d)/;
const nextCell = /^\s+(?:[^\d\s]{0,4}(?:预算|限价|控制价)[^\d]{0,10})?(?=\d)/;
const otherMatter = /保证金|时间|日期|服务费|期限/;

/** An amendment gives the old sum first, and the new one after 更正为 or in the next cell. */
export function amendedSum(sheet: Sheet, old: Found<number>): Found<number> {
  const ahead = sheet.text.slice(old.end, old.end + 60);
  const isTabled = /(?:更正|变更)前/.test(sheet.dense);
  const link = (changedTo.exec(ahead) ?? (isTabled ? nextCell.exec(ahead) : null))?.[0];
  if (link === undefined || otherMatter.test(link)) return old;
  return sumAt(sheet, old.end + link.length, link) ?? old;
}
