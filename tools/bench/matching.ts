// Notices a second that one core matches against 100,000 subscriptions.
// Usage: FILE…  (JSON Lines of {title, url, text | html})
import { createMatcher, explain, searchableNotice, type Matchable } from '@tw/matching';
import { noticeQuery, provinces, sumOf } from '@tw/vocabulary';
import fc from 'fast-check';
import { cpuSeconds } from './figures';
import { readMatchables } from './matchables';

const subscriptionCount = 100_000;
const target = 1000;

/** Every run of 2 to 4 Chinese characters in some title, each once. */
function vocabularyOf(notices: Matchable[]): string[] {
  const words = new Set<string>();
  for (const { title } of notices) {
    for (const run of title.match(/\p{Script=Han}+/gu) ?? []) {
      for (let at = 0; at < run.length - 1; at++) words.add(run.slice(at, at + 2 + (at % 3)));
    }
  }
  return [...words];
}

function subscriptionsOver(vocabulary: string[]) {
  const word = fc.nat(vocabulary.length - 1).map((at) => vocabulary[at] ?? '');
  const list = <T>(item: fc.Arbitrary<T>, minLength: number, maxLength: number) =>
    fc.array(item, { minLength, maxLength });
  const query = fc.record({
    anyWords: list(word, 1, 10),
    notWords: list(word, 0, 3),
    regions: list(fc.constantFrom(...provinces), 0, 3),
    kinds: fc.subarray(['tender', 'amendment', 'award']),
    minAmountFen: fc.constantFrom(undefined, undefined, 100_000_000),
  });
  const drawn = fc.sample(query, { seed: 1, numRuns: subscriptionCount, unbiased: true });
  return drawn.map((input, key) => ({ key, query: noticeQuery.parse(input) }));
}

const notices = readMatchables(process.argv.slice(2));
const [first] = notices;
const subscriptions = subscriptionsOver(vocabularyOf(notices));
const now = Date.now();

const [matcher, buildSeconds] = await cpuSeconds(() => createMatcher(subscriptions));
const [matches, seconds] = await cpuSeconds(() =>
  sumOf(notices, (notice) => matcher.match(notice, now).length),
);

const texts = searchableNotice(first);
const expected = subscriptions
  .filter(({ query }) => explain(query, first, now, texts).matched)
  .map(({ key }) => key);
const agrees = String(expected) === String(matcher.match(first, now).sort((a, b) => a - b));

const rate = Math.round(notices.length / seconds);
console.table({
  notices: notices.length,
  subscriptions: subscriptions.length,
  'distinct words': new Set(subscriptions.flatMap(({ query }) => query.anyWords)).size,
  'matches a notice': Math.round(matches / notices.length),
  'build, CPU s': Number(buildSeconds.toFixed(1)),
  'notices a CPU second': rate,
  'first notice agrees with explain': agrees,
});
process.exitCode = agrees && rate >= target ? 0 : 1;
