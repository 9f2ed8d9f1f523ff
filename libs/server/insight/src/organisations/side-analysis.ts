import { fewestCases, type DealSide, type DealVolume } from '@tw/contract-insight';
import { distinct, grouped, sum } from '@tw/vocabulary';
import { counterpartsIn, dealsOf, type Deal } from './deals';
import { names, type Dossier } from './dossier';

const amountsOf = (deals: Deal[]) => deals.flatMap(({ fen }) => fen ?? []);

function volumeOf(deals: Deal[]): DealVolume {
  const amounts = amountsOf(deals);
  const noticesOf = (some: Deal[]) => distinct(some.map(({ notice }) => notice.id)).length;
  return {
    deals: deals.length,
    notices: noticesOf(deals),
    noticesWithoutAmount: noticesOf(deals) - noticesOf(deals.filter(({ fen }) => fen !== null)),
    withoutAmount: deals.length - amounts.length,
    fen: amounts.length > 0 ? sum(amounts) : null,
  };
}

const largestFirst = (a: DealVolume, b: DealVolume) =>
  (b.fen ?? 0) - (a.fen ?? 0) || b.deals - a.deals;

const breakdown = (deals: Deal[], field: 'month' | 'region' | 'industry') =>
  [...grouped(deals, (deal) => deal[field])].map(([key, some]) => ({ key, ...volumeOf(some) }));

/** A consortium is one supplier here, so that the shares add up to the whole. */
function concentrationOf(deals: Deal[], side: DealSide) {
  const known = deals.filter((deal) => deal.fen && counterpartsIn(deal, side).length > 0);
  if (known.length < fewestCases) return null;
  const keyOf = (deal: Deal) =>
    counterpartsIn(deal, side)
      .map(({ id }) => id)
      .sort()
      .join();
  const totals = [...grouped(known, keyOf).values()]
    .map((some) => sum(amountsOf(some)))
    .sort((a, b) => b - a);
  const share = (top: number) => sum(totals.slice(0, top)) / sum(totals);
  return { deals: known.length, top1: share(1), top3: share(3) };
}

function counterpartsOf(deals: Deal[], side: DealSide) {
  const pairs = deals.flatMap((deal) => counterpartsIn(deal, side).map(({ id }) => ({ id, deal })));
  return [...grouped(pairs, ({ id }) => id)]
    .map(([id, some]) => ({ id, ...volumeOf(some.map(({ deal }) => deal)) }))
    .sort((a, b) => largestFirst(a, b) || a.id - b.id)
    .slice(0, 10);
}

export function analyseSide(dossier: Dossier, side: DealSide) {
  const deals = dealsOf(dossier, side);
  return {
    side,
    named: dossier.projects.flat().filter((notice) => names(notice, dossier.id, side)).length,
    total: volumeOf(deals),
    shared: volumeOf(deals.filter(({ winner }) => winner.length > 1)),
    suspect: [],
    months: breakdown(deals, 'month').sort((a, b) => (a.key ?? '').localeCompare(b.key ?? '')),
    regions: breakdown(deals, 'region').sort(largestFirst),
    industries: breakdown(deals, 'industry').sort(largestFirst),
    counterparts: counterpartsOf(deals, side),
    concentration: concentrationOf(deals, side),
  };
}
