import { gap, type LabelField, type Term } from '@tw/matching';

const space = 0x20;

// FTS5's `ascii` tokenizer splits at ASCII punctuation and keeps everything else. Normalised text
// has no full-width forms, so they can stand in for it, and no word can then hold FTS5 syntax.
const standIns = Array.from({ length: 0x80 }, (_, code) => {
  const character = String.fromCharCode(code);
  if (character === gap) return 0x3000;
  return /[a-z\d]/.test(character) ? code : code + 0xfee0;
});

// UTF-8 cannot carry half of a surrogate pair, so each half takes a private-use character of plane 15.
const tokenPoint = (unit: number) =>
  standIns[unit] ?? (unit >= 0xd800 && unit <= 0xdfff ? 0xf0000 + unit : unit);

/** Collects tokens as UTF-16 in one array: a string for each pair takes a quarter of the indexing time. */
function tokenWriter(characters: number) {
  const units = new Uint16Array(8 * characters);
  let length = 0;
  return {
    put(unit: number) {
      const point = tokenPoint(unit);
      if (point > 0xffff) units[length++] = 0xd7c0 + (point >> 10);
      units[length++] = point > 0xffff ? 0xdc00 + (point & 0x3ff) : point;
    },
    end: () => (units[length++] = space),
    text: () => Buffer.from(units.buffer, 0, 2 * length).toString('utf16le'),
  };
}

function tokensOf(text: string, { singles }: { singles: boolean }): string {
  const writer = tokenWriter(text.length);
  const distinct = new Set<number>();
  for (let at = 0; at < text.length; at++) {
    if (singles) distinct.add(text.charCodeAt(at));
    if (at === 0) continue;
    writer.put(text.charCodeAt(at - 1));
    writer.put(text.charCodeAt(at));
    writer.end();
  }
  for (const unit of distinct) {
    writer.put(unit);
    writer.end();
  }
  return writer.text();
}

/** Every overlapping pair of characters in order, then each distinct character once. */
export const textTokens = (text: string) => tokensOf(text, { singles: true });

const phrase = (word: string) => `"${tokensOf(word, { singles: word.length === 1 })}"`;

/**
 * An FTS5 expression for the notices that hold any of these normalised words. No tag is as short as
 * a pair, so the full scope needs no column filter, with which FTS5 would read every position.
 */
export const wordsExpression = (words: string[], scope: Term['scope']) =>
  `${scope === 'title' ? 'title: ' : ''}(${words.map(phrase).join(' OR ')})`;

export const tagToken = (field: LabelField, label: string) =>
  field + Buffer.from(label).toString('hex');

export const tagsExpression = (field: LabelField, labels: string[]) =>
  labels.map((label) => tagToken(field, label)).join(' OR ');
