import type { Doubt, NoticeFacts } from '@tw/vocabulary';
import { absurdSums, linkedSums, sumsAgainstBudget, sumsAgainstTotals } from './check-sums';
import { checkTimes } from './check-times';
import { isOfOffers, isTrusted, type Trusted, valueAt, withDoubts } from './doubting';

/** Names the facts that break it. A fact that fails one check is null for those that follow. */
type Check = (facts: NoticeFacts, publishedAt: number | null, trusted: Trusted) => Doubt[];

const checks: Check[] = [checkTimes, absurdSums, sumsAgainstTotals, sumsAgainstBudget, linkedSums];

/** A doubtful fact is null, so one that has a value was given it by a column or a correction. */
function isOpen(facts: NoticeFacts, doubt: Doubt) {
  const { field, lot } = doubt;
  return isOfOffers(field)
    ? facts[field].some(({ priceFen }) => priceFen === null)
    : valueAt(facts, { field, lot }) === null;
}

/** The facts with the doubtful ones made null and listed. What is `trusted` is never doubted. */
export function checkFacts<Facts extends NoticeFacts>(
  facts: Facts,
  publishedAt: number | null,
  trusted: Trusted = new Set(),
): Facts {
  const mayDoubt = (doubt: Doubt) => !isTrusted(trusted, doubt);
  const open = facts.doubts.filter((doubt) => mayDoubt(doubt) && isOpen(facts, doubt));
  return checks.reduce(
    (checked, check) => withDoubts(checked, check(checked, publishedAt, trusted).filter(mayDoubt)),
    open.length === facts.doubts.length ? facts : { ...facts, doubts: open },
  );
}
