// Control characters, zero-width ones and lone surrogates are as invisible as white space.
const invisible = /[\s\p{Cc}\p{Cf}\p{Cs}]+/gu;

// Most words are plain Chinese, which no step changes.
const unchanged = /^[\u4e00-\u9fff0-9a-z]*$/;

/** The form in which words and texts are compared: NFKC, lower case, no white space. */
export function normalise(text: string): string {
  if (unchanged.test(text)) return text;
  // Sigma is the one letter whose lower case depends on its neighbours.
  return text.normalize('NFKC').toLowerCase().replaceAll('ς', 'σ').replace(invisible, '');
}

// What NFKC may merge into the character before it: marks, Hangul vowels and finals, kana voicing.
const merging = String.raw`[\p{M}\u1160-\u11ff\uff9e\uff9f]`;
const plainRunOrCluster = new RegExp(`([\u4e00-\u9fff0-9a-z]+(?!${merging}))|.${merging}*`, 'gsu');

/** `normalise(text)`, and for each of its UTF-16 units where in `text` its source starts and ends. */
export function normaliseWithOrigins(text: string) {
  let normalised = '';
  const starts: number[] = [];
  const ends: number[] = [];
  for (const { 0: written, 1: plain, index } of text.matchAll(plainRunOrCluster)) {
    const piece = plain ?? normalise(written);
    normalised += piece;
    for (let at = 0; at < piece.length; at++) {
      starts.push(plain ? index + at : index);
      ends.push(plain ? index + at + 1 : index + written.length);
    }
  }
  return { text: normalised, starts, ends };
}
