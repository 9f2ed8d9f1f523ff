import { termKey, type LabelField, type TellingText, type Term } from '@tw/matching';
import { RecentlyUsed } from '@tw/server-platform';
import { emptyBitmap, setBit, type Bitmap } from './bitmap';
import type { IndexFile } from './index-file';
import { tagsExpression } from './tags';
import { createWordFinder } from './words/word-finder';

// At a million notices this many take 64 MB.
const cachedBitmaps = 512;

/**
 * The ordinals that hold a term or a tag. The bit of an ordinal that is no longer live means nothing.
 * A cached bitmap is extended over new ordinals, never rebuilt.
 */
export function createHolders(file: IndexFile) {
  const markIn = {
    title: createWordFinder(file, 'title'),
    body: createWordFinder(file, 'body'),
    subject: createWordFinder(file, 'subject'),
    work: createWordFinder(file, 'work'),
  };
  const tagged = file
    .prepare<[string, bigint], string>(
      'select json_group_array(rowid) from tags where tags match ? and rowid > ?',
    )
    .pluck();
  const cache = new RecentlyUsed<{ bits: Bitmap; lastOrdinal: number }>(cachedBitmaps);

  function cached(key: string, lastOrdinal: number, mark: (after: number, bits: Bitmap) => void) {
    let entry = cache.get(key);
    if (entry?.lastOrdinal !== lastOrdinal) {
      const bits = emptyBitmap(lastOrdinal);
      if (entry) bits.set(entry.bits);
      mark(entry?.lastOrdinal ?? 0, bits);
      entry = { bits, lastOrdinal };
    }
    cache.set(key, entry);
    return entry.bits;
  }

  return {
    ofTerm: (term: Term, lastOrdinal: number) =>
      cached(termKey(term), lastOrdinal, (after, bits) => {
        markIn.title(term, after, bits);
        if (term.scope === 'full') markIn.body(term, after, bits);
      }),

    ofTermIn: (texts: TellingText[], term: Term, lastOrdinal: number) =>
      cached(`${texts.join()} ${termKey(term)}`, lastOrdinal, (after, bits) => {
        for (const text of texts) markIn[text](term, after, bits);
      }),

    ofTags(field: LabelField, labels: string[], lastOrdinal: number) {
      const expression = tagsExpression(field, labels);
      return cached(expression, lastOrdinal, (after, bits) => {
        // A bound that is not a BigInt is bound as a float, and FTS5 then reads from the start.
        const ordinals = JSON.parse(tagged.get(expression, BigInt(after)) ?? '[]') as number[];
        for (const ordinal of ordinals) setBit(bits, ordinal);
      });
    },
  };
}

export type Holders = ReturnType<typeof createHolders>;
