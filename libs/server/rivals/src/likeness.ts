import { subjectOf } from '@tw/server-notices';
import { addTo, sum, sumOf, type WorkType } from '@tw/vocabulary';
import type { Subject } from './contest';

/** Every two neighbouring letters, which stand in for Chinese words without a dictionary. */
export function letterPairs(text: string) {
  const letters = text.replace(/\P{L}/gu, '');
  const pairs = new Set<number>();
  // Small numbers are far cheaper keys than strings.
  for (let at = 1; at < letters.length; at++)
    pairs.add((letters.charCodeAt(at - 1) * 21_001 + letters.charCodeAt(at)) % 2 ** 30);
  return [...pairs];
}

/** Gives the cosine between a tender's title and each past one, from 0 to 1, with rare pairs counting most. */
export function titleComparer<Past extends Subject>(past: readonly Past[]) {
  const titles = past.map((one) => ({ one, pairs: letterPairs(one.title) }));
  const uses = new Map<number, number>();
  for (const { pairs } of titles) for (const pair of pairs) addTo(uses, pair);
  const weightOf = (pair: number) => Math.log((past.length + 1) / ((uses.get(pair) ?? 0) + 1)) ** 2;
  const weighed = titles.map((title) => ({ ...title, weight: sumOf(title.pairs, weightOf) }));

  return (tender: Subject) => {
    const own = new Map(letterPairs(subjectOf(tender.title).stem).map((of) => [of, weightOf(of)]));
    const ownWeight = sum(own.values());
    return new Map(
      weighed.map(({ one, pairs, weight }) => {
        const shared = sumOf(pairs, (pair) => own.get(pair) ?? 0);
        return [one, shared && shared / Math.sqrt(ownWeight * weight)];
      }),
    );
  };
}

/** A title that names no kind of work is nearly always for building. */
export const workOf = ({ workType }: Subject): WorkType => workType ?? '施工';

const kindredWork: [WorkType, WorkType, number][] = [
  ['施工', 'EPC', 0.5],
  ['EPC', '勘察设计', 0.3],
  ['监理', '服务', 0.2],
  ['勘察设计', '服务', 0.1],
  ['施工', '货物', 0.05],
];

/** How far the same firms do both kinds of work, from 0 to 1. */
export function workLikeness(a: Subject, b: Subject) {
  const [one, other] = [workOf(a), workOf(b)];
  if (one === other) return 1;
  return kindredWork.find((pair) => pair.includes(one) && pair.includes(other))?.[2] ?? 0;
}
