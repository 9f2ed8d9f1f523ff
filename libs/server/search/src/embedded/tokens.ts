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
  unit < 0x80 ? (standIns[unit] ?? unit) : unit >= 0xd800 && unit <= 0xdfff ? 0xf0000 + unit : unit;

/** Writes a unit's character as UTF-8, and returns where it ends. */
function put(bytes: Buffer, at: number, unit: number): number {
  const point = tokenPoint(unit);
  if (point < 0x80) {
    bytes[at] = point;
    return at + 1;
  }
  const following = point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
  bytes[at++] = (0xff80 >> following) | (point >> (6 * following));
  for (let shift = 6 * (following - 1); shift >= 0; shift -= 6)
    bytes[at++] = 0x80 | ((point >> shift) & 0x3f);
  return at;
}

// For each unit, a pair and a single of four-byte characters, and their spaces.
const mostBytes = 14;
const seen = new Uint8Array(0x10000);

/** As bytes, which SQLite takes as they are: building a string costs several times as much. */
function tokensOf(text: string, { singles }: { singles: boolean }): Buffer {
  const bytes = Buffer.allocUnsafe(mostBytes * text.length);
  let end = 0;
  for (let at = 1; at < text.length; at++) {
    end = put(bytes, put(bytes, end, text.charCodeAt(at - 1)), text.charCodeAt(at));
    bytes[end++] = space;
  }
  if (!singles) return bytes.subarray(0, end);

  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    if (seen[unit]) continue;
    seen[unit] = 1;
    end = put(bytes, end, unit);
    bytes[end++] = space;
  }
  for (let at = 0; at < text.length; at++) seen[text.charCodeAt(at)] = 0;
  return bytes.subarray(0, end);
}

/** Every overlapping pair of characters in order, then each distinct character once. */
export const textTokens = (text: string) => tokensOf(text, { singles: true });

const phrase = (word: string) => `"${tokensOf(word, { singles: word.length === 1 }).toString()}"`;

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
