import type { Hit, Sheet } from '../sheet/sheet';
import { sumAt } from '../sheet/sums';
import { isInHeadings } from '../tables/read-tables';
import type { Table } from '../tables/table';
import { lotKey } from '../values/lot-names';
import { firmsAt } from './firm-lists';
import { type Offer, type Quote, quoteAt, rankIn, type Role } from './offer';
import { appointment, resultLabel } from './result-labels';

const mostLabels = 3000;
const mostInList = 60;
/** How far after a name its price may stand. */
const priceReach = 400;

const beforeName = /^(?:[\s:.,、;)“"【]|如下|为|是|\(?\d{1,2}[)、.\s]){0,8}/;
const betweenCells = /^[\s,;:(]{0,3}/;

/** Offers that labels announce, in running text, in label-and-value tables and in sideways ones. */
export function proseOffers(sheet: Sheet, tables: Table[]) {
  const offers: Offer[] = [];
  const totals: Quote[] = [];
  const loosePrices: Quote[] = [];
  let role: Role | null = null;
  let lot: string | null = null;
  let ranks: number[] = [];
  let priceLabel: string | null = null;
  let latest: Offer[] = [];

  const skip = (filler: RegExp, at: number) =>
    at + (filler.exec(sheet.text.slice(at, at + 24))?.[0].length ?? 0);

  /** Reads the names after a label, and returns where they end. */
  function readNames(from: number): number {
    const listed: Offer[] = [];
    let end = from;
    while (role && listed.length < mostInList) {
      const firms = firmsAt(sheet, skip(beforeName, end));
      if (!firms) break;
      const { value: members, ...span } = firms;
      const price = sumAt(sheet, skip(betweenCells, firms.end), '');
      listed.push({ ...span, role, members, lot, rank: null, price });
      end = price?.end ?? firms.end;
    }
    if (!listed.length) return from;
    const places = ranks.slice(-listed.length);
    for (const [index, offer] of listed.entries()) offer.rank = places[index] ?? null;
    offers.push(...listed);
    [latest, ranks, priceLabel] = [listed, [], null];
    return end;
  }

  /** Reads the prices after a label: one for each of the latest names, or one for the current lot. */
  function readPrices(from: number, label: string): number {
    const ofLot = offers.filter(
      (offer) => !offer.price && lot && offer.lot && lotKey(offer.lot) === lotKey(lot),
    );
    const isLatest = latest.some((offer) => offer.lot === lot) || !ofLot.length;
    const owners = (isLatest ? latest : ofLot.slice(0, 1)).filter(
      ({ end }) => from - end < priceReach * latest.length,
    );
    let end = from;
    for (const owner of owners.length ? owners : [null]) {
      const quote = quoteAt(sheet, end, label);
      if (!quote) break;
      if (
        owner &&
        (!owner.price ||
          (typeof owner.price.value === 'string' &&
            typeof quote.value === 'number' &&
            !/单价/.test(label)))
      )
        owner.price = quote;
      else if (!owner && /中标|成交|合同/.test(label)) loosePrices.push(quote);
      end = quote.end;
    }
    return end;
  }

  function read({ groups, words, end }: Hit): number {
    if (groups.closer) [role, priceLabel, ranks] = [null, null, []];
    else if (groups.total) {
      const quote = quoteAt(sheet, end, words);
      if (quote) totals.push(quote);
    } else if (groups.price) return readPrices(end, (priceLabel = words));
    else if (groups.lot) {
      lot = words.replace(/[:()]/g, '');
      const named = readNames(end);
      return named === end && priceLabel ? readPrices(end, priceLabel) : named;
    } else {
      if (groups.rank) ranks.push(rankIn(words) ?? 0);
      if (groups.rank || groups.candidate) role = 'candidate';
      // 第一名 中标人：… still names a candidate.
      else if (groups.winner && !(ranks.length && sheet.text[end] === ':' && ranks.at(-1) !== 1))
        [role, ranks] = ['winner', []];
      return readNames(end);
    }
    return end;
  }

  let hit = sheet.next(resultLabel, 0);
  for (let count = 0; hit && count < mostLabels && offers.length < mostLabels / 10; count++) {
    const end = isInHeadings(tables, hit) ? hit.end : read(hit);
    hit = sheet.next(resultLabel, end > hit.end ? sheet.denseIndex(end) : hit.to);
  }
  return { offers: offers.length ? offers : appointedOffers(sheet), totals, loosePrices };
}

function appointedOffers(sheet: Sheet): Offer[] {
  return sheet.find(appointment).flatMap(({ end, groups }) => {
    const firms = firmsAt(sheet, end);
    if (!firms) return [];
    const { value: members, ...span } = firms;
    const role = groups.role?.includes('候选') ? 'candidate' : 'winner';
    return { ...span, role, members, lot: null, rank: rankIn(groups.role ?? ''), price: null };
  });
}
