// Usage: stated-facts.ts FILE…
// Reads every notice as an import would, and holds each fact that is stated, and not doubtful, against
// the others. The rules are written out here, so that a fault of `checkFacts` cannot agree with itself.
import { toPrintedReading } from '@tw/notice-reader';
import { fileInput, noNotes, readNotices } from '@tw/server-intake';
import { lotsOf, shanghaiDay, sum, type NoticeFacts } from '@tw/vocabulary';

const mostDoubtfulDeadlines = 0.03;
const [hundredYuan, hundredYi] = [100_00, 1e12];

const known = (values: (number | null | undefined)[]) => values.filter((value) => value != null);
const isCall = ({ kind }: NoticeFacts) => kind === 'tender' || kind === 'prequalification';

/** A time at midnight has no hour, and may mean any moment of its day. */
function isAfter(first: number | null, second: number | null) {
  if (first === null || second === null) return false;
  const hasNoHour = shanghaiDay(second - 1) !== shanghaiDay(second);
  return hasNoHour ? shanghaiDay(first) > shanghaiDay(second) : first > second;
}

function* brokenTimes(facts: NoticeFacts, publishedAt: number | null) {
  for (const { deadlines } of lotsOf(facts)) {
    const { documents, bids, opening } = deadlines;
    if (isAfter(documents, bids) || isAfter(documents, opening)) yield 'documents close after bids';
    if (isAfter(bids, opening)) yield 'bids close after the opening';
    if (isCall(facts) && [documents, bids, opening].some((at) => isAfter(publishedAt, at)))
      yield 'a deadline before publication';
  }
}

function* brokenSums(facts: NoticeFacts) {
  const { budgetFen, awardFen } = facts;
  const ofLots = known(facts.lots.map((lot) => lot.budgetFen));
  const wins = known(facts.awards.map(({ priceFen }) => priceFen));
  const bids = known(facts.candidates.map(({ priceFen }) => priceFen));
  const sums = [...known([budgetFen, awardFen]), ...ofLots, ...wins, ...bids];
  if (sums.some((fen) => fen < hundredYuan || (fen >= hundredYi && facts.kind !== 'other')))
    yield 'an absurd sum';

  // One price may be listed for each member of a consortium or a panel.
  const exceeds = (parts: number[], whole: number | null) =>
    whole !== null && sum([...new Set(parts)]) > whole * 1.011;
  if (exceeds(ofLots, budgetFen)) yield 'lots exceed the budget';
  if (exceeds(wins, awardFen)) yield 'winners exceed the total';
  if (
    awardFen &&
    wins.length &&
    wins.length === facts.awards.length &&
    sum(wins) < awardFen * 0.989
  )
    yield 'winners fall short of the total';

  if (budgetFen && [...known([awardFen]), ...wins].some((fen) => fen > budgetFen * 1.2))
    yield 'an award far above the budget';
  if (budgetFen && awardFen && awardFen < budgetFen * 0.02) yield 'an award far below the budget';
  if (lotsOf(facts).some((lot) => lot.budgetFen && (lot.depositFen ?? 0) > lot.budgetFen * 0.2))
    yield 'a deposit out of proportion';
}

const files = process.argv.slice(2).map(fileInput);
const counts = {
  notices: 0,
  broken: 0,
  doubtfulSums: 0,
  calls: 0,
  postedLate: 0,
  doubtfulDeadlines: 0,
};
for await (const notice of readNotices(files, {}, Date.now(), noNotes())) {
  const { title, facts } = notice;
  const isLate = toPrintedReading(notice).doubtful.includes('publishedAt');
  const publishedAt = isLate ? null : notice.publishedAt;
  counts.postedLate += Number(isLate);
  const faults = new Set([...brokenTimes(facts, publishedAt), ...brokenSums(facts)]);
  if (faults.size > 0) console.log(`${[...faults].join('; ')}: ${title}`);
  const doubted = facts.doubts.map(({ field }) => field);
  counts.notices++;
  counts.broken += Number(faults.size > 0);
  counts.doubtfulSums += Number(doubted.some((field) => !field.startsWith('deadlines.')));
  counts.calls += Number(isCall(facts));
  counts.doubtfulDeadlines += Number(isCall(facts) && doubted.includes('deadlines.bids'));
}

const share = counts.doubtfulDeadlines / counts.calls;
console.log(
  `${counts.notices} notices: ${counts.broken} state a fact that breaks a check, and ${counts.doubtfulSums} have a doubtful sum`,
);
console.log(
  `${counts.calls} calls: ${counts.doubtfulDeadlines} have a doubtful bid deadline (${(share * 100).toFixed(1)}%), and ${counts.postedLate} a doubtful day of publication`,
);
if (counts.broken > 0 || !(share <= mostDoubtfulDeadlines)) process.exitCode = 1;
