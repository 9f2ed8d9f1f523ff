import {
  formatBidDate,
  instantOfBidDate,
  type BidDate,
  type BidDateName,
} from '@tw/contract-bid-desk';
import { deadlineName, type BidLot, type DeadlineName } from '@tw/vocabulary';
import type { Card } from '../cards/card';
import { entryFor, overruledBy, type Said, type TermKey } from '../entered/entered';
import type { WorkingDays } from '../holidays/working-days';
import { moment } from './bid-date';
import { documentsObjection, statutoryDates } from './statutory';

function statedDates({ deadlines, doubts }: BidLot, name: DeadlineName): BidDate[] {
  const at = deadlines[name];
  if (at !== null) return [moment(name, at)];
  const doubt = doubts.find(({ field }) => field === `deadlines.${name}`);
  return (doubt?.readings ?? [])
    .map(({ value, words }) => ({
      ...moment(name, value),
      doubt: doubt && { reason: doubt.reason, words },
    }))
    .sort((a, b) => a.at - b.at);
}

/** `dates` hold the member's entry, else the time that is given or each reading of it, else nothing. */
function filled(
  { entered }: Card,
  dateTerm: TermKey,
  name: BidDateName,
  given: BidDate[] | 'suspended',
) {
  const said: Said = given === 'suspended' ? given : given.map(instantOfBidDate);
  const entry = entryFor(entered, dateTerm);
  const format = (at: number) => formatBidDate(moment(name, at));
  const dates: BidDate[] = entry
    ? [{ ...moment(name, entry.value), overruled: overruledBy(entry, said, format) }]
    : given === 'suspended'
      ? []
      : given;
  return { ...dateTerm, name, said, entry, dates };
}

export type DateTerm = ReturnType<typeof filled>;

function dateTermsOfLot(card: Card, terms: BidLot): DateTerm[] {
  const lot = card.proceedings.lots.length > 1 ? terms.name : null;
  const dateTerm = (name: BidDateName, dates: BidDate[]) =>
    filled(card, { term: name, lot }, name, terms.suspended ? 'suspended' : dates);
  const own = entryFor(card.entered, { term: 'bids', lot })?.value;
  const { bids, opening } = terms.deadlines;
  // Bids are opened as they close and never before, so the opening goes with a member's close.
  const isMoved = own !== undefined && opening !== null && (opening === bids || opening < own);
  const stated = deadlineName.options.map((name) =>
    dateTerm(name, isMoved && name === 'opening' ? [moment(name, own)] : statedDates(terms, name)),
  );
  if (card.regime !== 'tendering') return stated;

  const firstOf = (wanted: DeadlineName) => stated.find(({ name }) => name === wanted)?.dates[0];
  const close = firstOf('bids') ?? firstOf('opening');
  const objection = close ? [documentsObjection(card.proceedings, close)] : [];
  return [...stated, dateTerm('documentsObjection', objection)];
}

/** Every date that a card has or may be given, lot by lot. */
export function dateTermsOf(card: Card, days: WorkingDays): DateTerm[] {
  const { proceedings, regime } = card;
  const ofCall = statutoryDates(proceedings, regime, days).map(({ key, ...date }) =>
    filled(card, { term: key ?? date.name, lot: null }, date.name, [date]),
  );
  return [...proceedings.lots.flatMap((lot) => dateTermsOfLot(card, lot)), ...ofCall];
}
