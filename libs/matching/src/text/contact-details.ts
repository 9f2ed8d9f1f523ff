import type { Span } from '@tw/contract';

export interface ContactDetail extends Span {
  kind: 'phone' | 'email';
}

const { raw } = String;

const mobile = raw`(?:\+?86[- ]?)?1[3-9]\d(?:[- ]?\d{4}[- ]?\d{4}| \d{3} \d{5})`;
const areaCode = raw`(?:\( ?0[1-9]\d\d? ?\)[- ]{0,3}|0[1-9]\d\d?\)?[-=* ]{0,4})`;
const local = raw`[2-9]\d{2,3}[- ]?\d{4}`;
const tollFree = raw`[48]00(?:-?\d{3}-?\d{4}|-\d{4}-\d{3}| \d{3} \d{4})`;
const extension = raw`(?: ?(?:-|转|分机) ?\d{1,5}(?!\d))?`;
const whole = raw`(?:${mobile}|${areaCode}${local}|${tollFree})`;

// Digits that run on into a code (0773-19410012GN) or are a sum of money are no phone number.
const ends = raw`(?!\d|[a-z]{1,8}\d|\.\d\d(?!\d)| ?万?元)`;
const bankAccount = raw`(?:\d{4} ){3}\d{3}`;
const further = raw`(?:[/、,; ]{1,6}${local}${ends}${extension}){0,5}`;
const label = raw`(?:电\s{0,20}话|传\s{0,20}真|手\s{0,20}机|座机|热线|联系方式|tel|fax|phone)`;

const email =
  /(?<![\w.+-])[\w.+-]{1,64} ?@ ?[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){0,4}\.[a-z]{2,10}/dgi;
const phones = [
  new RegExp(raw`(?<![\da-z])(?!${bankAccount})${whole}${ends}${extension}${further}`, 'dgi'),
  // After a label, any long run of digits is a number, however it is grouped or mistyped.
  new RegExp(
    raw`${label}(?:号码|号)?[\s:.)]{0,8}(?!20\d\d-\d\d?-)([(+]?\d(?:[-() ]{0,3}\d){6,24}${extension}${further})`,
    'dgi',
  ),
  // A name may stand between the label and a number that has no area code.
  new RegExp(raw`${label} ?:[^\d\n。金价]{1,20}(${local}${ends}${extension}${further})`, 'dgi'),
];

/** Full-width forms and dashes as ASCII, one unit for one, so that offsets stay the same. */
const narrowed = (text: string) =>
  text
    .replace(/[０-９Ａ-Ｚａ-ｚ（）＋，－．／：；＠＿]/g, (wide) =>
      String.fromCharCode(wide.charCodeAt(0) - 0xfee0),
    )
    .replace(/[‐-―−]/g, '-')
    .replace(/[\u00a0\u2002\u2003\u3000]/g, ' ');

function* find(text: string, pattern: RegExp, kind: ContactDetail['kind']) {
  for (const { indices } of text.matchAll(pattern)) {
    const found = indices?.[1] ?? indices?.[0];
    if (found) yield { kind, start: found[0], end: found[1] };
  }
}

/** The phone numbers and e-mail addresses in a text, in order and never overlapping. */
export function findContactDetails(text: string): ContactDetail[] {
  const narrow = narrowed(text);
  const found = [
    ...(narrow.includes('@') ? find(narrow, email, 'email') : []),
    ...phones.flatMap((pattern) => [...find(narrow, pattern, 'phone')]),
  ].sort((a, b) => a.start - b.start);

  const details: ContactDetail[] = [];
  for (const detail of found) {
    const last = details.at(-1);
    if (last && detail.start < last.end) last.end = Math.max(last.end, detail.end);
    else details.push(detail);
  }
  return details;
}
