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

/** A text as far as the first match, or all of it. */
export function upTo(text: string, stop: RegExp): string {
  const at = text.search(stop);
  return at < 0 ? text : text.slice(0, at);
}
