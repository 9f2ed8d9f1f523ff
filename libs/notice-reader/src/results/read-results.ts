import type { Haystack } from '../haystack/haystack';
import type { Table } from '../tables/table';
import type { Offer, Quote } from './offer';
import { proseOffers } from './prose-offers';
import { firmKey, withoutRepeats } from './repeats';
import { tableOffers, tablePrices } from './table-offers';

const mostOffers = 500;
const unranked = /不分先后|不排[序名]|无排序|不标明排序/;

/** Several names with no price and no word of a consortium are a panel, each a winner in its own right. */
const asPanel = (haystack: Haystack, offer: Offer): Offer[] =>
  offer.price ||
  offer.members.length === 1 ||
  /联合|牵头|成员|主\)/.test(haystack.text.slice(offer.start, offer.end + 8)) ||
  !/入围|定点|资格|库/.test(haystack.dense)
    ? [offer]
    : offer.members.map((member) => ({ ...offer, members: [member] }));

export interface Results {
  /** The firms that the notice calls winners. */
  winners: Offer[];
  candidates: Offer[];
  /** The sums or rates that it gives for the award as a whole. */
  totals: Quote[];
  /** Prices of an award that stand beside no name. */
  loosePrices: Quote[];
  /** The same, from the rows of a table. */
  itemPrices: Quote[];
}

/** `organisers` sign the notice, often just below the winners, and never bid in it. */
export function readResults(
  haystack: Haystack,
  tables: Table[],
  organisers: (string | undefined)[],
): Results {
  const tabled = tables.flatMap((table) => tableOffers(haystack, table));
  const itemPrices = tables.map((table) => tablePrices(haystack, table));
  // Headings that yield nothing were labels after all.
  const fruitful = tables.filter(
    ({ start }, index) =>
      itemPrices[index]?.length || tabled.some(({ source }) => source === start),
  );
  const prose = proseOffers(haystack, fruitful);
  const taken = new Set(tabled.filter(({ role }) => role !== 'bidder').map(({ start }) => start));
  // Markup says exactly where a table ends, so the table reader has the last word inside it.
  const exact = haystack.body.tables.length
    ? fruitful.filter((table) =>
        tabled.some(({ source, role }) => source === table.start && role !== 'bidder'),
      )
    : [];
  const isNew = ({ start }: Offer) =>
    !taken.has(start) && !exact.some((table) => table.start <= start && start < table.end);
  const all = [...tabled, ...prose.offers.filter(isNew)]
    .filter(({ members }) => !organisers.includes(members[0]))
    .slice(0, mostOffers)
    .sort((a, b) => a.start - b.start);

  const isRunnerUp = ({ rank }: Offer) => rank !== null && rank > 1;
  const ranked = new Set(
    all.filter((offer) => offer.role === 'winner' && isRunnerUp(offer)).map(({ source }) => source),
  );
  // Where "winners" are ranked, they are candidates.
  const roleOf = ({ role, source, rank }: Offer) =>
    role === 'winner' && rank && ranked.has(source) ? 'candidate' : role;
  const winners = withoutRepeats(all.filter((offer) => roleOf(offer) === 'winner')).flatMap(
    (offer) => asPanel(haystack, offer),
  );
  const named = all.filter((offer) => roleOf(offer) === 'candidate');
  const candidates = withoutRepeats(named.length ? named : all.filter(({ rank }) => rank !== null));
  const [leader] = candidates;
  // Far below the list, the same words are a form's instructions.
  const isUnranked =
    leader && unranked.test(haystack.dense.slice(0, haystack.denseIndex(leader.end) + 200));
  if (isUnranked) for (const candidate of candidates) candidate.rank = null;
  else if (leader && candidates.length === 1) leader.rank ??= 1;

  for (const offer of [...winners, ...candidates]) {
    if (offer.price) continue;
    const quoted = all.filter((other) => other.price && firmKey(other) === firmKey(offer));
    if (new Set(quoted.map(({ price }) => price?.value)).size === 1)
      offer.price = quoted[0]?.price ?? null;
  }
  return {
    winners,
    candidates,
    totals: prose.totals,
    loosePrices: prose.loosePrices,
    itemPrices: itemPrices.find(({ length }) => length) ?? [],
  };
}
