import type { Span } from '@tw/vocabulary';

export interface ContactDetail extends Span {
  kind: 'phone' | 'email';
}

const { raw } = String;

const mobile = raw`(?:\+?86[- ]?)?1[3-9]\d(?:[- ]?\d{4}[- ]?\d{4}| \d{3} \d{5})`;
const areaCode = raw`(?:\( ?0[1-9]\d\d? ?\)[- ]{0,3}|0[1-9]\d\d?\)?[-=* ]{0,4})`;
const local = raw`[2-9]\d{2,3}[- ]?\d{4}`;
const tollFree = raw`[48]00(?:-?\d{3}-?\d{4}|-\d{4}-\d{3}| \d{3} \d{4})`;
const extension = raw`(?: ?(?:-|转|分机) ?\d{1,5}(?!\d))?`;
// With a digit too few or too many, it takes the hyphen to tell it from other numbers.
const mistyped = raw`0[1-9]\d\d?-[2-9](?:\d{8}|\d{5})`;
// Agencies number their projects in the shape of a fixed line: 0625-26210001.
const fixedLine = raw`(?<!编号[:\s]{0,3})(?:${areaCode}${local}|${mistyped})`;
const whole = raw`(?:${mobile}|${fixedLine}|${tollFree})`;

// Digits that run on into a code (0773-19410012GN) or are a sum of money are no phone number.
const ends = raw`(?!\d|[a-z]{1,8}\d|\.\d\d(?!\d)| ?万?元)`;
const bankAccount = raw`(?:\d{4} ){3}\d{3}`;
const further = raw`(?:(?:[/、,; ]{1,6}${local}|/(?!${mobile}${ends})[1-9]\d{8,11})${ends}${extension}){0,5}`;
const label = raw`(?:电\s{0,20}话|传\s{0,20}真|手\s{0,20}机|座机|热线|联系方式|tel|fax|phone)`;
const looseLabel = raw`(?:(?:${label}|联\s{0,20}系\s{0,20}人|咨询) ?:|联系)`;
const person = raw`(?:女士|先生|老师|前台)[ :,]{0,4}`;
// Names, lots and offices, but no label of a sum or of another kind of number.
const harmless = raw`(?:(?!编号|代码|[账帐行证]号|预算|qq)[^\n。金价])`;
const between = raw`\s{0,8}${harmless}{0,40}?`;
const compactDate = raw`20[0-4]\d[01]\d[0-3]\d`;
const loneNumber = raw`(?<![\da-z])(?!${compactDate})((?:${local}|1\d{9,10})${ends}${extension}${further})`;

const email =
  /(?<![\w.+-])[\w.+-]{1,64} ?@ ?[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){0,4}\.[a-z]{2,10}/gi;
const phones = [
  new RegExp(raw`(?<![\da-z])(?!${bankAccount})${whole}${ends}${extension}${further}`, 'gi'),
  // After a label, any long run of digits is a number, however it is grouped or mistyped.
  new RegExp(
    raw`${label}(?:号码|号)?[\s:.)]{0,8}(?!20\d\d-\d\d?-)([(+]?(?:1\n)?\d(?:(?:[-() ]{0,3}|&[mn]dash;)\d){6,24}${extension}${further})`,
    'gi',
  ),
  // A name may stand between the label and a number that has no area code.
  new RegExp(raw`(?:${looseLabel}${between}|${person})${loneNumber}`, 'gi'),
];
const nextInList = new RegExp(raw`[/、;]${harmless}{1,10}?,${loneNumber}`, 'iy');

const digits = /\d{7,}/g;
const bareNumber = new RegExp(raw`(?<![\da-z])\d{7,11}${ends}`, 'gi');

const lookalike = /[０-９Ａ-Ｚａ-ｚ（）＋，－．／：；＠＿‐-―−\u00a0\u2002\u2003\u3000]/g;

/** Full-width forms, dashes and spaces as ASCII, one unit for one, so that offsets stay the same. */
const narrowed = (text: string) =>
  text.replace(lookalike, (wide) => {
    const code = wide.charCodeAt(0);
    if (code > 0xff00) return String.fromCharCode(code - 0xfee0);
    return wide.trim() ? '-' : ' ';
  });

/** Where a pattern has a group, that is the detail, and it ends the match. */
function find(text: string, pattern: RegExp, kind: ContactDetail['kind']): ContactDetail[] {
  const found: ContactDetail[] = [];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const end = pattern.lastIndex;
    found.push({ kind, start: end - (match[1] ?? match[0]).length, end });
  }
  return found;
}

/** One label can head a list of people: 刘晓，82830000/02包：赵虎，82830001. */
function listedAfter(text: string, { end }: ContactDetail) {
  nextInList.lastIndex = end;
  return find(text, nextInList, 'phone');
}

/** A number that is labelled once is the same number where a table repeats it bare. */
function repeats(text: string, known: ContactDetail[]): ContactDetail[] {
  const numbers = new Set(
    known.flatMap(({ start, end }) => text.slice(start, end).match(digits) ?? []),
  );
  if (numbers.size === 0) return [];
  return find(text, bareNumber, 'phone').filter(({ start, end }) =>
    numbers.has(text.slice(start, end)),
  );
}

/** The phone numbers and e-mail addresses in a text, in order and never overlapping. */
export function findContactDetails(text: string): ContactDetail[] {
  const narrow = narrowed(text);
  const numbers = phones.flatMap((pattern) => find(narrow, pattern, 'phone'));
  const found = [
    ...(narrow.includes('@') ? find(narrow, email, 'email') : []),
    ...numbers,
    ...numbers.flatMap((number) => listedAfter(narrow, number)),
    ...repeats(narrow, numbers),
  ].sort((a, b) => a.start - b.start);

  const details: ContactDetail[] = [];
  for (const detail of found) {
    const last = details.at(-1);
    if (last && detail.start < last.end) last.end = Math.max(last.end, detail.end);
    else details.push(detail);
  }
  return details;
}
