import type { Hit, Haystack } from '../haystack/haystack';
import { sumAt } from '../haystack/sums';
import { isInHeadings } from '../tables/read-tables';
import type { Table } from '../tables/table';
import { appointedOffers } from './appointed-offers';
import { firmsAt } from './firm-lists';
import { type Offer, offerBy, type Quote, quoteAt, rankIn, type Role } from './offer';
import { givePrice, namesAward, pairPricesFirst, priceOwners } from './price-owners';
import { resultLabel } from './result-labels';

const mostLabels = 3000;
const mostInList = 60;
const mostOffers = 300;

const beforeName =
  /^(?:[\s:.,、;)“"【?]|如下|(?:最终|已)?确[定认]为|为|是|\(?\d{1,2}[)、.:\s-]){0,8}/;
/** In a sentence (请中标人于…) the words name no one. */
const afterLabel = /^(?:[\s:、,(?\d]|(?:最终|已)?确[定认]为|为|是|如下|[及和]|$)/;
/** 中标供应商为…公司的，应… states a rule for whoever wins. */
const condition = /^[为是][^,。;:]{2,40}的,[应须需还]/;
const betweenCells = /^[\s,;:(]{0,3}/;

/** Offers that labels announce, in running text, in label-and-value tables and in sideways ones. */
export function proseOffers(haystack: Haystack, tables: Table[]) {
  const offers: Offer[] = [];
  const totals: Quote[] = [];
  const loosePrices: Quote[] = [];
  const awardPrices: Quote[] = [];
  let role: Role | null = null;
  let lot: string | null = null;
  let ranks: (number | null)[] = [];
  let priceLabel: string | null = null;
  let latest: Offer[] = [];

  const skip = (filler: RegExp, at: number) =>
    at + (filler.exec(haystack.text.slice(at, at + 24))?.[0].length ?? 0);

  /** Reads the names after a label, and returns where they end. */
  function readNames(from: number, isVouched = false): number {
    const listed: Offer[] = [];
    let end = from;
    while (role && listed.length < mostInList) {
      const firms = firmsAt(haystack, skip(beforeName, end), isVouched && end === from);
      if (!firms) break;
      const offer = offerBy(firms, role, lot);
      offer.price = sumAt(haystack, skip(betweenCells, firms.end), '');
      listed.push(offer);
      end = offer.price?.end ?? firms.end;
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
    const owners = priceOwners({ offers, latest, lot }, label, from);
    let end = from;
    for (const owner of owners.length ? owners : [null]) {
      const quote = quoteAt(haystack, end, label);
      if (!quote) break;
      if (owner) givePrice(owner, quote, label);
      else if (namesAward(label)) loosePrices.push(quote);
      if (namesAward(label) && !/单价|率/.test(label)) awardPrices.push(quote);
      end = quote.end;
    }
    return end;
  }

  /** 第一名 comes before its name, and 名次：1 may come after it. */
  function readRank({ words, end }: Hit): number {
    const rank = rankIn(words);
    const [offer] = latest;
    const mayTrail =
      /^(?:名次|排[名序])/.test(words) && offer && !offer.rank && end - offer.end < 80;
    if (mayTrail && !firmsAt(haystack, skip(beforeName, end))) offer.rank = rank;
    else [role, ranks] = ['candidate', [...ranks, rank]];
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
      const quote = quoteAt(haystack, end, words);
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
    if (!afterLabel.test(haystack.text.slice(end, end + 5))) return end;
    if (condition.test(haystack.text.slice(end, end + 48))) return end;
    // 投标人 names a winner or a candidate only right under such a heading.
    if (groups.name?.startsWith('投标') && hit.start - previousEnd > 12) return end;
    if (groups.candidate) role = 'candidate';
    else if (groups.winner) role = 'winner';
    return readNames(
      end,
      haystack.text[end] === ':' && /(?:供应商|人|单位)(?:名称)?$/.test(words) && !groups.name,
    );
  }

  let hit = haystack.next(resultLabel, 0);
  let previousEnd = 0;
  for (let count = 0; hit && count < mostLabels && offers.length < mostOffers; count++) {
    const end = isInHeadings(tables, hit) ? hit.end : read(hit, previousEnd);
    previousEnd = hit.end;
    hit = haystack.next(resultLabel, end > hit.end ? haystack.denseIndex(end) : hit.to);
  }
  pairPricesFirst(offers, awardPrices);
  return { offers: [...offers, ...appointedOffers(haystack, offers)], totals, loosePrices };
}
