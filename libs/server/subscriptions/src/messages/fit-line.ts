import type { NoticeSummary } from '@tw/contract';
import { fitVerdict, fitVerdictLabels } from '@tw/vocabulary';

/** The verdict of an entry's lots, or how many have each where they differ. */
export function fitLineOf(lots: readonly NoticeSummary[]) {
  const counts = fitVerdict.options
    .map((verdict) => ({
      label: fitVerdictLabels[verdict],
      count: lots.filter(({ fit }) => fit?.verdict === verdict).length,
    }))
    .filter(({ count }) => count > 0);
  return counts
    .map(({ label, count }) => (counts.length > 1 ? `${label} ${count} 条` : label))
    .join('、');
}
