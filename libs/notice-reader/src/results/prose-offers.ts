import type { Hit, Sheet } from '../sheet/sheet';
import { sumAt } from '../sheet/sums';
import { isInHeadings } from '../tables/read-tables';
import type { Table } from '../tables/table';
import { lotKey } from '../values/lot-names';
import { appointedOffers } from './appointed-offers';
import { firmsAt } from './firm-lists';
import { type Offer, type Quote, quoteAt, rankIn, type Role } from './offer';
import { resultLabel } from './result-labels';

const mostLabels = 3000;
const mostInList = 60;
/** How far after a name its price may stand. */
const priceReach = 400;

const beforeName = /^(?:[\s:.,、;)“"【?]|如下|为|是|\(?\d{1,2}[)、.:\s-]){0,8}/;
/** In a sentence (请中标人于…) the words name no one. */
const afterLabel = /^(?:[\s:、,(?\d]|为|是|如下|[及和]|$)/;
const betweenCells = /^[\s,;:(]{0,3}/;

/** Offers that labels announce, in running text, in label-and-value tables and in sideways ones. */
export function proseOffers(sheet: Sheet, tables: Table[]) {
  const offers: Offer[] = [];
  const totals: Quote[] = [];
  const loosePrices: Quote[] = [];
  const awardPrices: Quote[] = [];
  let role: Role | null = null;
  let lot: string | null = null;
  let ranks: number[] = [];
  let priceLabel: string | null = null;
  let latest: Offer[] = [];

  const skip = (filler: RegExp, at: number) =>
    at + (filler.exec(sheet.text.slice(at, at + 24))?.[0].length ?? 0);

  /** Reads the names after a label, and returns where they end. */
  function readNames(from: number, isVouched = false): number {
    const listed: Offer[] = [];
    let end = from;
    while (role && listed.length < mostInList) {
      const firms = firmsAt(sheet, skip(beforeName, end), isVouched && end === from);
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
    // The award's price, given once after all the candidates, is the leader's.
    const leader =
      /中标|成交/.test(label) && latest.length === 1
        ? offers.findLast(({ rank }) => rank === 1)
        : undefined;
    const isLeaders = leader && !leader.price && (latest[0]?.rank ?? 0) > 1;
    const owners = (isLeaders ? [leader] : isLatest ? latest : ofLot.slice(0, 1)).filter(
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
      if (/中标|成交/.test(label) && !/单价|率/.test(label)) awardPrices.push(quote);
      end = quote.end;
    }
    return end;
  }

  function readRank({ words, end }: Hit): number {
    const [offer] = latest;
    const isTrailing =
      /^(?:名次|排[名序])/.test(words) && offer && !offer.rank && end - offer.end < 80;
    if (isTrailing && !firmsAt(sheet, skip(beforeName, end)))
      offer.rank = rankIn(words.replace(':', '第'));
    else
      [role, ranks] = [
        'candidate',
        [
          ...ranks,
          rankIn(words.replace(':', '第')) ??
            rankIn(words.slice(-3).replace(/^[^一二三四五\d]+/, '')) ??
            0,
        ],
      ];
    return readNames(end);
  }

  function read(hit: Hit, previousEnd: number): number {
    const { groups, words, end } = hit;
    if (groups.rank) return readRank(hit);
    if (groups.closer) {
      [role, priceLabel, ranks, latest] = [null, null, [], []];
      return end;
    }
    if (groups.total) {
      const quote = quoteAt(sheet, end, words);
      if (quote) totals.push(quote);
      return end;
    }
    if (groups.price) {
      const priced = readPrices(end, (priceLabel = words));
      return priced === end && !offers.length ? readNames(end) : priced;
    }
    if (groups.lot) {
      lot = words.replace(/[:()]/g, '');
      const named = readNames(end);
      return named === end && priceLabel ? readPrices(end, priceLabel) : named;
    }
    if (!afterLabel.test(sheet.text.slice(end, end + 2))) return end;
    // 投标人 names a winner or a candidate only right under such a heading.
    if (groups.name?.startsWith('投标') && hit.start - previousEnd > 12) return end;
    if (groups.candidate) role = 'candidate';
    else if (groups.winner) role = 'winner';
    return readNames(
      end,
      sheet.text[end] === ':' && /(?:供应商|人|单位)(?:名称)?$/.test(words) && !groups.name,
    );
  }

  let hit = sheet.next(resultLabel, 0);
  for (
    let count = 0, previousEnd = 0;
    hit && count < mostLabels && offers.length < mostLabels / 10;
    count++
  ) {
    const end = isInHeadings(tables, hit) ? hit.end : read(hit, previousEnd);
    previousEnd = hit.end;
    hit = sheet.next(resultLabel, end > hit.end ? sheet.denseIndex(end) : hit.to);
  }
  const hasWinner = offers.some((offer) => offer.role === 'winner');
  const appointed = hasWinner
    ? []
    : appointedOffers(sheet).filter((offer) => offer.role === 'winner' || !offers.length);
  // Some forms give each price before its name.
  const isPriceFirst =
    awardPrices.length === offers.length &&
    offers.every((offer, index) => (awardPrices[index]?.end ?? Infinity) <= offer.start);
  if (isPriceFirst)
    for (const [index, offer] of offers.entries()) offer.price = awardPrices[index] ?? null;
  return { offers: [...offers, ...appointed], totals, loosePrices };
}
