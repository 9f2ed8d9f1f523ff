import { gap, type LabelField, type Term } from '@tw/matching';

// FTS5's `ascii` tokenizer splits at ASCII punctuation and keeps everything else. Normalised text
// has no full-width forms, so they can stand in for it, and no word can then hold FTS5 syntax.
const tokenCharacters = (text: string) => [
  ...text
    .replace(/[!-/:-@[-`{-~]/g, (mark) => String.fromCharCode(mark.charCodeAt(0) + 0xfee0))
    .replaceAll(gap, '\u3000'),
];

function bigrams(characters: string[]): string {
  let tokens = '';
  for (let at = 1; at < characters.length; at++)
    tokens += `${characters[at - 1]}${characters[at]} `;
  return tokens;
}

/** Every overlapping pair of characters in order, then each distinct character once. */
export function textTokens(text: string): string {
  const characters = tokenCharacters(text);
  return bigrams(characters) + [...new Set(characters)].join(' ');
}

function phrase(word: string): string {
  const characters = tokenCharacters(word);
  return `"${characters.length > 1 ? bigrams(characters) : characters.join('')}"`;
}

/** An FTS5 expression for the notices that hold any of these normalised words. */
export const wordsExpression = (words: string[], scope: Term['scope']) =>
  `${scope === 'title' ? 'title' : '{title body}'}: (${words.map(phrase).join(' OR ')})`;

/** The labels of which a notice has several. They are tokens, where the others are columns. */
export const tagFields = ['qualifications', 'parties'] as const satisfies LabelField[];

export const tagToken = (field: LabelField, label: string) =>
  field + Buffer.from(label).toString('hex');

export const tagsExpression = (field: LabelField, labels: string[]) =>
  `tags: (${labels.map((label) => tagToken(field, label)).join(' OR ')})`;
