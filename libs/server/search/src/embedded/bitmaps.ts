import { placeOfTerm, termKey, type LabelField, type Term } from '@tw/matching';
import type { IndexFile } from './index-file';
import { tagsExpression, wordsExpression } from './tokens';

/** One bit for each slot. The bit of a slot that is no longer live means nothing. */
export type Bitmap = Int32Array;

export const emptyBitmap = (lastSlot: number): Bitmap => new Int32Array((lastSlot >> 5) + 1);

// At a million notices this many take 64 MB.
const cachedBitmaps = 512;

/** The slots that hold a term or a tag. A cached bitmap is extended over new slots, never rebuilt. */
export function createBitmaps(file: IndexFile) {
  const pull = file
    .prepare<[string, bigint], string>(
      'select json_group_array(rowid) from grams where grams match ? and rowid > ?',
    )
    .pluck();
  const textsAt = file.prepare<[number], { title: string; body: Buffer }>(
    'select title, body from texts where slot = ?',
  );
  const cache = new Map<string, { bits: Bitmap; lastSlot: number }>();

  // A bound that is not a BigInt is bound as a float, and FTS5 then reads from the start.
  const slotsMatching = (expression: string, after: number) =>
    JSON.parse(pull.get(expression, BigInt(after)) ?? '[]') as number[];

  function slotsOfTerm(term: Term, after: number): number[] {
    const slots = slotsMatching(wordsExpression([term.word], term.scope), after);
    if (term.ignored.length === 0) return slots;
    // Only the text can tell whether a notice with an ignored phrase also has the word elsewhere.
    const doubtful = new Set(slotsMatching(wordsExpression(term.ignored, term.scope), after));
    return slots.filter((slot) => {
      const texts = doubtful.has(slot) && textsAt.get(slot);
      return (
        !texts ||
        placeOfTerm(term, { title: texts.title, body: texts.body.toString('utf16le') }) !== null
      );
    });
  }

  function cached(key: string, lastSlot: number, slotsAfter: (slot: number) => number[]): Bitmap {
    let entry = cache.get(key);
    if (entry?.lastSlot !== lastSlot) {
      const bits = emptyBitmap(lastSlot);
      if (entry) bits.set(entry.bits);
      for (const slot of slotsAfter(entry?.lastSlot ?? 0))
        bits[slot >> 5] = (bits[slot >> 5] ?? 0) | (1 << slot);
      entry = { bits, lastSlot };
    }
    cache.delete(key);
    cache.set(key, entry);
    const [leastRecent = key] = cache.keys();
    if (cache.size > cachedBitmaps) cache.delete(leastRecent);
    return entry.bits;
  }

  return {
    ofTerm: (term: Term, lastSlot: number) =>
      cached(termKey(term), lastSlot, (after) => slotsOfTerm(term, after)),
    ofTags(field: LabelField, labels: string[], lastSlot: number) {
      const expression = tagsExpression(field, labels);
      return cached(expression, lastSlot, (after) => slotsMatching(expression, after));
    },
  };
}

export type Bitmaps = ReturnType<typeof createBitmaps>;
