import { sum, type Award } from '@tw/vocabulary';
import { bidderKey } from '../records/layers';
import { budgetOf } from '../terms/call-terms';
import type { Followed } from './aftermath';
import { coversLots, lotsNamed, shareLots } from './lots';
import { callsForBids, type Member } from './member';

/** A notice's share of its project's totals. */
export interface Counted {
  /** One entry for each of the notice's awards; null where another notice repeats or replaces it. */
  wins: ({ fen: number | null } | null)[];
  /** A later award for the same title and lots stands in the place of all that this one awarded. */
  replaced: boolean;
  countedAwardFen: number | null;
  countedBudgetFen: number | null;
}

interface Win {
  notice: Member;
  lots: string[];
  /** Empty for a sum whose winner is unknown. */
  bidder: string;
  fen: number | null;
}

export function sumOfKnown(amounts: (number | null)[]) {
  const known = amounts.filter((amount) => amount !== null);
  return known.length > 0 ? sum(known) : null;
}

/** The price of each award, but for repeats of the notice's total. */
function pricesOf(awards: Award[], totalFen: number | null) {
  const prices = awards.map(({ priceFen }) => priceFen);
  if (totalFen !== null && (sumOfKnown(prices) ?? 0) <= totalFen) return prices;
  return prices.map((price, at) => (prices.indexOf(price) === at ? price : null));
}

function winsOf(notice: Member): Win[] {
  const { awards, awardFen } = notice.facts;
  const prices = pricesOf(awards, awardFen);
  const wins = awards.map((award, at) => ({
    notice,
    // With one award, the title's lot is the better witness: tables often number their only row 1.
    lots:
      award.lot === null || (awards.length === 1 && notice.lots.length > 0)
        ? notice.lots
        : lotsNamed(award.lot),
    bidder: bidderKey(award),
    fen: prices[at] ?? null,
  }));
  const unassigned = awardFen !== null && sumOfKnown(prices) === null;
  return unassigned ? [...wins, { notice, lots: notice.lots, bidder: '', fen: awardFen }] : wins;
}

const sameLots = (a: Win, b: Win) => coversLots(a.lots, b.lots) && coversLots(b.lots, a.lots);

/** Lots that a site posts on one day under one title are not corrections of each other. */
const replaces = (later: Win, win: Win) =>
  later.notice.kind === win.notice.kind &&
  later.notice.stem === win.notice.stem &&
  later.notice.day > win.notice.day &&
  later.bidder !== '' &&
  sameLots(later, win);

function repeats(kept: Win, win: Win) {
  if (kept.bidder !== win.bidder || !shareLots(kept.lots, win.lots)) return false;
  const signs = win.notice.kind === 'contract' && kept.notice.kind === 'award';
  return (
    signs ||
    kept.fen === win.fen ||
    (kept.notice.stem === win.notice.stem && (kept.fen === null || win.fen === null))
  );
}

/** A contract that names no firm is taken to sign the award of its lot. */
const signsUnnamed = (kept: Win, win: Win) =>
  win.bidder === '' &&
  win.notice.kind === 'contract' &&
  kept.notice.kind === 'award' &&
  shareLots(kept.lots, win.lots);

/** The win as it is counted, if it is. `kept` holds what other notices have had counted. */
function admit(win: Win, kept: Win[]): Win | null {
  if (kept.some((other) => replaces(other, win))) return null;
  const fen = kept.some((other) => other.fen === win.fen) ? null : win.fen;
  const twin = kept.find((other) => repeats(other, win) || signsUnnamed(other, win));
  if (!twin) return { ...win, fen };
  // A repeat is no second win, though it may be the only notice that gives the price.
  twin.fen ??= fen;
  return null;
}

/** Awards speak before contracts, and the latest of each first. */
function countWins(members: Member[]) {
  const latestFirst = members.toReversed();
  const results = ['award', 'contract'].flatMap((kind) =>
    latestFirst.filter((notice) => notice.kind === kind),
  );
  const kept: Win[] = [];
  return new Map(
    results.map((notice) => {
      const own = winsOf(notice);
      const replaced =
        own.length > 0 && own.every((win) => kept.some((other) => replaces(other, win)));
      const admitted = own.map((win) => admit(win, kept));
      kept.push(...admitted.filter((win) => win !== null));
      return [notice, { admitted, replaced }];
    }),
  );
}

/** Each lot's budget counts at its latest call, or at another notice where no call gives one. */
function countBudgets(followed: Followed[]) {
  const budgeted = followed.filter(({ aftermath }) => budgetOf(aftermath.terms) !== null);
  const calls = budgeted.filter(({ notice }) => callsForBids(notice.kind));
  // A re-tender of one lot must not hide the call for them all.
  const widestFirst = (calls.length > 0 ? calls : budgeted)
    .toReversed()
    .sort((a, b) => Math.sign(a.notice.lots.length) - Math.sign(b.notice.lots.length));
  const kept: Followed[] = [];
  for (const entry of widestFirst) {
    const isRepeat = ({ notice, aftermath }: Followed) =>
      budgetOf(aftermath.terms) === budgetOf(entry.aftermath.terms) ||
      (notice.stem === entry.notice.stem && shareLots(notice.lots, entry.notice.lots));
    if (!kept.some(isRepeat)) kept.push(entry);
  }
  return new Set(kept);
}

/** Shares a project's amounts out among its notices, so that each counts once. */
export function countOnce(followed: Followed[]): (Followed & { counted: Counted })[] {
  const wins = countWins(followed.map(({ notice }) => notice));
  const budgets = countBudgets(followed);
  return followed.map((entry) => {
    const { admitted = [], replaced = false } = wins.get(entry.notice) ?? {};
    const counted = {
      wins: admitted
        .slice(0, entry.notice.facts.awards.length)
        .map((win) => win && { fen: win.fen }),
      replaced,
      countedAwardFen: sumOfKnown(admitted.map((win) => win?.fen ?? null)),
      countedBudgetFen: budgets.has(entry) ? budgetOf(entry.aftermath.terms) : null,
    };
    return { ...entry, counted };
  });
}
