import { sumOf, type Award } from '@tw/vocabulary';

type Offer = Award & { rank?: number | null };

/** `云杉建设 + 远帆设计 | 一标段 | 862000.5 | 1` */
export const offerLines = (offers: Offer[]) =>
  offers
    .map(({ members, lot, priceFen, rate, rank }) =>
      [
        members.join(' + '),
        lot,
        priceFen === null ? rate?.replace(/[|｜\s]+/g, ' ') : priceFen / 100,
        rank,
      ]
        .join(' | ')
        .replace(/[ |]+$/, ''),
    )
    .join('\n');

/** A price is a number of yuan or 万元. Anything else, such as 下浮 3%, is a rate. */
function priceOf(written: string) {
  const [, digits, wan] =
    /^(\d+(?:\.\d+)?)(万)?元?$/.exec(written.normalize('NFKC').replace(/[,\s]/g, '')) ?? [];
  if (!digits) return { priceFen: null, rate: written || null };
  return { priceFen: Math.round(Number(digits) * (wan ? 1e6 : 100)), rate: null };
}

export const offersOf = (text: string, areRanked: boolean): Offer[] =>
  text.split('\n').flatMap((line) => {
    const [names = '', lot, price = '', rank] = line.split(/[|｜]/).map((part) => part.trim());
    const members = names.split(/[+＋]/).flatMap((name) => name.trim() || []);
    const offer = { members, lot: lot || null, ...priceOf(price) };
    if (members.length === 0) return [];
    return areRanked
      ? { ...offer, rank: Number(rank?.normalize('NFKC').match(/\d+/)?.[0]) || null }
      : offer;
  });

/** Null unless every price is known. */
export const totalOf = (offers: Offer[]) =>
  offers.length > 0 && offers.every(({ priceFen }) => priceFen !== null)
    ? sumOf(offers, ({ priceFen }) => priceFen ?? 0)
    : null;
