const lookalikes = new Map(
  [...'\u3000\u00a0￥﹕∶﹙﹚'].map((wide, index) => [
    wide.charCodeAt(0),
    '  ¥::()'.charCodeAt(index),
  ]),
);
const mayBeWide = /[\xa0\u2236\u3000\ufe50-\uffff]/;
const utf16 = new TextDecoder('utf-16le', { ignoreBOM: true });

/** Full-width letters, digits and punctuation as ASCII. Every character keeps its offset. */
export function narrow(text: string): string {
  if (!mayBeWide.test(text)) return text;
  const codes = new Uint16Array(text.length);
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const isPlain = code < 0xa0 || (code > 0x3000 && code < 0xfe00);
    codes[at] = isPlain
      ? code
      : code >= 0xff01 && code <= 0xff5e
        ? code - 0xfee0
        : (lookalikes.get(code) ?? code);
  }
  return utf16.decode(codes);
}

export const withoutSpaces = (text: string) => (/\s/.test(text) ? text.replace(/\s+/g, '') : text);

type Part = RegExp | string;

/** Builds a pattern from named parts: pattern`${day}至${day}`. */
export const pattern = (literals: TemplateStringsArray, ...parts: Part[]) =>
  new RegExp(
    String.raw(
      literals,
      ...parts.map((part) => `(?:${typeof part === 'string' ? part : part.source})`),
    ),
  );

export const anyOf = (...parts: RegExp[]) =>
  new RegExp(parts.map(({ source }) => source).join('|'));

/** The same pattern, for finding every match. */
export const everywhere = ({ source }: RegExp) => new RegExp(source, 'g');

/** Like `matchAll`, which is slow for short texts because it copies its pattern on each call. */
export function allMatches(words: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  words.lastIndex = 0;
  for (let match = words.exec(text); match?.[0]; match = words.exec(text)) matches.push(match);
  return matches;
}
