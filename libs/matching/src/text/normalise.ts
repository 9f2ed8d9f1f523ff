// Control characters, zero-width ones and lone surrogates are as invisible as white space.
const invisible = /[\s\p{Cc}\p{Cf}\p{Cs}]+/gu;

// A text with only these characters has nothing invisible but white space, which is quicker to remove.
const unusual = /[^\s!-~\xa1-\xac\xae-\u05ff\u2010-\u2027\u2030-\u205e\u2070-\ud7ff\ue000-\uf8ff]/;

// Most words are plain Chinese, which no step changes.
const unchanged = /^[\u4e00-\u9fff0-9a-z]*$/;

/** The form in which words and texts are compared: NFKC, lower case, no white space. */
export function normalise(text: string): string {
  if (unchanged.test(text)) return text;
  // Sigma is the one letter whose lower case depends on its neighbours.
  const folded = text.normalize('NFKC').toLowerCase().replaceAll('ς', 'σ');
  return folded.replace(unusual.test(folded) ? invisible : /\s+/g, '');
}

// What NFKC may merge into the character before it: marks, Hangul vowels and finals, kana voicing.
const merging = String.raw`[\p{M}\u1160-\u11ff\u3133-\u318e\uff9e-\uffdc]`;
const oneForOne = String.raw`[!-~、。“”\u4e00-\u9fff\uff01-\uff5e]`;
const piece = new RegExp(
  String.raw`(${oneForOne}+)(?!${merging})|(\s+)(?!${merging})|.${merging}*`,
  'ysu',
);

/** For each UTF-16 unit of `normalise(text)`, where in `text` its source starts and ends. */
export function originsIn(text: string) {
  const starts: number[] = [];
  const ends: number[] = [];
  piece.lastIndex = 0;
  for (let match = piece.exec(text); match; match = piece.exec(text)) {
    const { 0: written, 1: even, 2: blank, index } = match;
    const length = blank ? 0 : (even ?? normalise(written)).length;
    for (let at = 0; at < length; at++) {
      starts.push(even ? index + at : index);
      ends.push(even ? index + at + 1 : index + written.length);
    }
  }
  return { starts, ends };
}
