const pairs = (from: string, to: string) =>
  [...from].map((character, index) => [character.charCodeAt(0), to.charCodeAt(index)] as const);

/** Unicode has no rule for the simplified radicals, and gives ⼾ its traditional form. */
const lookalikes = new Map([
  ...pairs('\u3000\u00a0￥﹕∶﹙﹚', '  ¥::()'),
  ...pairs(
    '⼾⺠⻁⻄⻅⻆⻉⻋⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻬⻮⻰⻳',
    '户民虎西见角贝车长门青韦页风飞食马骨鬼鱼鸟卤麦黄齐齿龙龟',
  ),
]);

/** Text copied from a PDF has radicals (⽉, ⾦) and other twins in place of the usual characters. */
const twin = /[\u2e80-\u2fd5\uf900-\ufad9]/;
const twins = new RegExp(twin, 'g');

function narrowCode(code: number): number {
  if (code >= 0xff01 && code <= 0xff5e) return code - 0xfee0;
  const character = String.fromCharCode(code);
  const usual = twin.test(character) ? character.normalize('NFKC') : character;
  return lookalikes.get(code) ?? (usual.length === 1 ? usual.charCodeAt(0) : code);
}

const narrowCodes = new Uint16Array(0x10000).map((_, code) => narrowCode(code));
const mayBeWide = /[\xa0\u2236\u2e80-\u3000\uf900-\uffff]/;

const utf16 = new TextDecoder('utf-16le', { ignoreBOM: true });
/** Allocating an array takes as long as filling it, so texts of a usual length share one. */
const sharedCodes = new Uint16Array(0x8000);

/** Full-width forms as ASCII, and radicals as characters. Every character keeps its offset. */
export function narrow(text: string): string {
  if (!mayBeWide.test(text)) return text;
  const { length } = text;
  const codes =
    length > sharedCodes.length ? new Uint16Array(length) : sharedCodes.subarray(0, length);
  for (let at = 0; at < length; at++) codes[at] = narrowCodes[text.charCodeAt(at)] ?? 0;
  return utf16.decode(codes);
}

export const withoutRadicals = (text: string) =>
  twin.test(text) ? text.replace(twins, narrow) : text;

/** The offset after the last of some marks in a text, or 0. */
export function afterLast(text: string, marks: string): number {
  let at = text.length;
  while (at > 0 && !marks.includes(text.charAt(at - 1))) at--;
  return at;
}

export const withoutSpaces = (text: string) => (/\s/.test(text) ? text.replace(/\s+/g, '') : text);
