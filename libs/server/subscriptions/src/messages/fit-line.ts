import type { NoticeSummary } from '@tw/contract';
import { byOutlook, fitLabelOf, grouped } from '@tw/vocabulary';

/** The verdict of an entry's lots, or how many have each where they differ, the best first. */
export function fitLineOf(lots: readonly NoticeSummary[]) {
  const fits = lots.flatMap(({ fit }) => fit ?? []).sort(byOutlook);
  const alike = [...grouped(fits, fitLabelOf)];
  return alike
    .map(([label, { length }]) => (alike.length > 1 ? `${label} ${length} 条` : label))
    .join('、');
}
