const wide = /[\uff01-\uff5e\u3000\u00a0\uffe5\ufe55\u2236\ufe59\ufe5a]/g;
const narrowOf: Record<string, string> = {
  '\u3000': ' ',
  '\u00a0': ' ',
  '￥': '¥',
  '﹕': ':',
  '∶': ':',
  '﹙': '(',
  '﹚': ')',
};

/** Full-width letters, digits and punctuation as ASCII. Every character keeps its offset. */
export const narrow = (text: string) =>
  text.replace(
    wide,
    (character) => narrowOf[character] ?? String.fromCharCode(character.charCodeAt(0) - 0xfee0),
  );

export const withoutSpaces = (text: string) => text.replace(/\s+/g, '');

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

/** The same pattern, for `matchAll` and `replaceAll`. */
export const everywhere = ({ source }: RegExp) => new RegExp(source, 'g');
