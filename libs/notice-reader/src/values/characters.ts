const lookalikes = new Map(
  [...'\u3000\u00a0￥﹕∶﹙﹚'].map((wide, index) => [
    wide.charCodeAt(0),
    '  ¥::()'.charCodeAt(index),
  ]),
);
const narrowCodes = new Uint16Array(0x10000).map((_, code) =>
  code >= 0xff01 && code <= 0xff5e ? code - 0xfee0 : (lookalikes.get(code) ?? code),
);
const mayBeWide = /[\xa0\u2236\u3000\ufe50-\uffff]/;

const utf16 = new TextDecoder('utf-16le', { ignoreBOM: true });
/** Allocating an array takes as long as filling it, so texts of a usual length share one. */
const sharedCodes = new Uint16Array(0x8000);

/** Full-width letters, digits and punctuation as ASCII. Every character keeps its offset. */
export function narrow(text: string): string {
  if (!mayBeWide.test(text)) return text;
  const { length } = text;
  const codes =
    length > sharedCodes.length ? new Uint16Array(length) : sharedCodes.subarray(0, length);
  for (let at = 0; at < length; at++) codes[at] = narrowCodes[text.charCodeAt(at)] ?? 0;
  return utf16.decode(codes);
}

/** The offset after the last of some marks in a text, or 0. */
export function afterLast(text: string, marks: string): number {
  let at = text.length;
  while (at > 0 && !marks.includes(text.charAt(at - 1))) at--;
  return at;
}

export const withoutSpaces = (text: string) => (/\s/.test(text) ? text.replace(/\s+/g, '') : text);
