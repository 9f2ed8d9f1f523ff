/** From weakest to strongest: where two gaps meet, the stronger one is written. */
const gaps = ['', ' ', '\n', '\t'] as const;
type Gap = (typeof gaps)[number];

const invisible = /[\p{Cf}\p{Cc}]/gu;

/** Joins words into a body text, with one white-space character between them and none at the ends. */
export function createBodyWriter() {
  const parts: string[] = [];
  let length = 0;
  let pending: Gap = '';
  let wordStart = 0;

  const gap = (next: Gap) => {
    if (gaps.indexOf(next) > gaps.indexOf(pending)) pending = next;
  };

  return {
    gap,
    /** Sets the next gap, whatever was asked for before. */
    replaceGap(next: Gap) {
      pending = next;
    },
    /** Writes running text, and returns where it begins, or null if it is blank. */
    write(source: string): number | null {
      if (!/\S/.test(source)) {
        if (source) gap(' ');
        return null;
      }
      const spaced = source.replace(/\s+/g, ' ').replace(invisible, '');
      const words = spaced.trim();
      if (spaced.startsWith(' ')) gap(' ');
      if (!words) return null;
      const before = length ? pending : '';
      wordStart = length + before.length;
      parts.push(before, words);
      length = wordStart + words.length;
      pending = spaced.endsWith(' ') ? ' ' : '';
      return wordStart;
    },
    length: () => length,
    text: () => parts.join(''),
  };
}
