import { placeOfTerm, termsOf } from '@tw/matching';
import { queryOf } from '@tw/matching/testing';
import { temporaryFolder } from '@tw/server-platform/testing';
import fc from 'fast-check';
import { emptyBitmap, hasBit } from '../bitmap';
import { openIndexFile } from '../index-file';
import { createWordFinder } from './word-finder';
import { createWordWriter } from './word-writer';

async function open() {
  const file = openIndexFile(await temporaryFolder());
  file.exec('begin');
  const mark = createWordFinder(file, 'body');
  const holding = (term, lastOrdinal = 200) => {
    const bits = emptyBitmap(lastOrdinal);
    mark(term, 0, bits);
    return Array.from({ length: lastOrdinal }, (_, at) => at + 1).filter((at) => hasBit(bits, at));
  };
  const count = (table) => file.prepare(`select count(*) from ${table}`).pluck().get();
  return { words: createWordWriter(file, 'body'), holding, count, close: () => file.close() };
}

const termOf = (word, rest = {}) => termsOf(queryOf({ keywords: [word], ...rest })).all[0];

it('finds what reading the texts finds, through merges and removals', async () => {
  const { words, holding, count, close } = await open();
  const text = (minLength, maxLength) =>
    fc.string({ unit: fc.constantFrom('路', '桥', 'a', '𠀀', '\uffee'), minLength, maxLength });
  // Long runs make lists that outgrow a block, and steps that outgrow a cell.
  const filler = fc.constantFrom(0, 0, 0, 3000, 40_000, 70_000).map((size) => '河'.repeat(size));
  const body = fc.tuple(text(0, 9), filler, text(0, 9)).map((parts) => parts.join(''));
  const term = fc
    .tuple(text(1, 4), text(0, 1), text(0, 1))
    .map(([word, before, after]) => termOf(word, { ignoredPhrases: [before + word + after] }));
  const terms = [...fc.sample(term, { seed: 3, numRuns: 60 }), termOf('河河河'), termOf('河路')];
  const batches = fc.sample(fc.array(body, { minLength: 1, maxLength: 4 }), {
    seed: 4,
    numRuns: 30,
  });

  const live = new Map();
  let [matches, nextOrdinal] = [0, 1];
  for (const [round, batch] of batches.entries()) {
    words.append(nextOrdinal, batch);
    for (const one of batch) live.set(nextOrdinal++, { title: '', body: one });
    const leaving = [...live.keys()].filter((ordinal) => ordinal % 40 === round % 9);
    words.vacate(leaving);
    for (const ordinal of leaving) live.delete(ordinal);
    if (round % 10 !== 9) continue;
    for (const one of terms) {
      const expected = [...live]
        .filter(([, texts]) => placeOfTerm(one, texts))
        .map(([ordinal]) => ordinal);
      expect(holding(one).filter((ordinal) => live.has(ordinal))).toEqual(expected);
      matches += expected.length;
    }
  }
  expect(matches).toBeGreaterThan(500);
  expect(count('bodySegments')).toBeLessThan(batches.length / 2);
  close();
});

it('forgets the words of vacated ordinals: past a quarter of a segment by itself, and all on a purge', async () => {
  const { words, holding, count, close } = await open();
  words.append(1, Array(8).fill('青禾路'));
  words.vacate([1, 2, 3]);
  expect(holding(termOf('青禾'))).toEqual([4, 5, 6, 7, 8]);
  words.vacate([8]);
  expect([words.purgeOne(), words.purgeOne()]).toEqual([true, false]);
  expect(holding(termOf('青禾'))).toEqual([4, 5, 6, 7]);
  words.vacate([4, 5, 6, 7]);
  expect(count('bodyBlocks')).toBe(0);
  close();
});
