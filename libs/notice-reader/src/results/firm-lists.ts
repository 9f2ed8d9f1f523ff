import type { Found } from '../haystack/found';
import { nameAsWritten } from '../haystack/names';
import type { Haystack } from '../haystack/haystack';
import { roleLabel, roleNote, splitConsortium } from '../values/consortia';
import { leadingBareName, leadingFirm } from '../values/organisation-names';
import { pattern, upTo } from '../values/patterns';

const opening = pattern`^(?:${roleNote}|${roleLabel}|\s){0,3}`;
const link = pattern`^${roleNote}?(?:[\s,;、(]{0,3}(?:${roleLabel}|${roleNote}):?\s?|\)? ?(?:[、,;/+&与和]|联合(?!体)) ?)`;
const closing = pattern`^${roleNote}?(?:组成的?)?(?:联合体)?`;
const insideName =
  /(?<=公司|研究院|设计院)(?:[与和及](?![田平县顺硕静])|\(?联合|\((?:牵头|成员|主\)|成\)))/;

const mostMembers = 30;

/** The firm at an offset, with any that are written together with it. */
export function firmsAt(haystack: Haystack, at: number, isVouched = false): Found<string[]> | null {
  const ahead = (offset: number) => haystack.text.slice(offset, offset + 110);
  const start = at + (opening.exec(ahead(at))?.[0].length ?? 0);
  const members: string[] = [];
  let [next, end] = [start, start];
  while (members.length < mostMembers) {
    const length =
      leadingFirm(upTo(ahead(next), insideName)) ||
      (isVouched && !members.length ? leadingBareName(ahead(next)) : 0);
    if (!length) break;
    end = next + length;
    members.push(...splitConsortium(nameAsWritten(haystack, { start: next, end })));
    const joint = link.exec(ahead(end));
    if (!joint) break;
    next = end + joint[0].length;
  }
  if (!members.length) return null;
  return {
    value: members.length > 1 ? [...new Set(members)] : members,
    start,
    end: end + (closing.exec(ahead(end))?.[0].length ?? 0),
  };
}
