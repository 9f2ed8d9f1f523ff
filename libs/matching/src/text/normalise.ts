import type { Span } from '@tw/contract';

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

// A character with whatever NFKC may merge into it: marks, Hangul vowels and finals, kana voicing.
const cluster = /.[\p{M}\u1160-\u11ff\uff9e\uff9f]*/gsu;

/** `normalise(text)`, and for each of its UTF-16 units the stretch of `text` that it came from. */
export function normaliseWithOrigins(text: string): { text: string; origins: Span[] } {
  let normalised = '';
  const origins: Span[] = [];
  for (const { 0: written, index } of text.matchAll(cluster)) {
    const piece = normalise(written);
    const origin = { start: index, end: index + written.length };
    normalised += piece;
    while (origins.length < normalised.length) origins.push(origin);
  }
  return { text: normalised, origins };
}
