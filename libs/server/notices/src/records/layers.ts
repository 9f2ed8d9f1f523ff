import { demandOfList, emptyFacts } from '@tw/notice-reader';
import { factAt, factsFrom, sum, type Award, type Candidate, type Doubt } from '@tw/vocabulary';
import { organisationKey } from '../organisations/names';
import type { Facts, RecordColumns } from './notice-record';

function saysNothing(value: unknown) {
  if (value == null || value === '') return true;
  if (typeof value !== 'object') return false;
  return (Array.isArray(value) ? value : Object.keys(value)).length === 0;
}

function withoutBlanks<Shape extends object>(shape: Shape): Partial<Shape> {
  const said: Partial<Shape> = {};
  const keys = Object.keys(shape) as (keyof Shape)[];
  for (const key of keys.filter((one) => !saysNothing(shape[one])).sort()) said[key] = shape[key];
  return said;
}

/** Only what is said, in one order of keys: equal statements are equal as JSON. */
export const stated = (columns: RecordColumns): RecordColumns =>
  withoutBlanks({
    ...columns,
    deadlines: withoutBlanks(columns.deadlines ?? {}),
    requirements: withoutBlanks(columns.requirements ?? {}),
  });

/** A file's column gives a plain list of qualifications, which is then the demand. */
function requirementsOf({ requirements, lots }: RecordColumns): RecordColumns['requirements'] {
  if (!requirements?.qualifications || requirements.demand !== undefined) return requirements;
  if (lots?.some((lot) => lot.requirements?.demand)) return requirements;
  return { ...requirements, demand: demandOfList(requirements.qualifications) };
}

/** What is said, with null or an empty list for the rest. */
export function complete(columns: RecordColumns): Facts {
  const empty = emptyFacts();
  // Several times faster than spreading, and an import does this often.
  const nested = {
    deadlines: Object.assign(empty.deadlines, columns.deadlines),
    requirements: Object.assign(empty.requirements, requirementsOf(columns)),
  };
  return Object.assign(empty, { stage: null, projectType: null }, columns, nested);
}

export const bidderKey = ({ members }: Pick<Award, 'members'>) =>
  members.map(organisationKey).sort().join('+');

/** The upper list names the bidders; the lower one may still know a bidder's lot, rank or price. */
function filledOffers<Offer extends Award | Candidate>(lower: Offer[], upper: Offer[]): Offer[] {
  const known = lower.map((offer) => ({ offer, key: bidderKey(offer) }));
  return upper.map((offer) => {
    const key = bidderKey(offer);
    const same = known.filter((other) => other.key === key);
    const twin = same.length === 1 ? same[0]?.offer : undefined;
    if (!twin) return offer;
    const { priceFen, rate } = offer.priceFen === null && offer.rate === null ? twin : offer;
    return { ...twin, ...withoutBlanks(offer), priceFen, rate };
  });
}

/** A region is one fact: a city does not outlast a change of province. */
function regionUnder(lower: RecordColumns, upper: RecordColumns): RecordColumns {
  const differs = (level: 'province' | 'city') =>
    upper[level] !== undefined && lower[level] !== undefined && upper[level] !== lower[level];
  const { city, county, ...rest } = lower;
  if (differs('province')) return rest;
  return differs('city') ? { ...rest, city } : lower;
}

/** Field by field, the upper statement wins, and what it leaves out stays. */
export function overlay(lower: RecordColumns, upper: RecordColumns): RecordColumns {
  const merged = { ...regionUnder(lower, upper), ...upper };
  if (lower.deadlines && upper.deadlines)
    merged.deadlines = { ...lower.deadlines, ...upper.deadlines };
  if (lower.requirements && upper.requirements)
    merged.requirements = { ...lower.requirements, ...requirementsOf(upper) };
  if (lower.doubts && upper.doubts) {
    const { doubts } = upper;
    const isReplaced = ({ field, lot }: Doubt) =>
      doubts.some((one) => one.field === field && one.lot === lot);
    merged.doubts = [...lower.doubts.filter((one) => !isReplaced(one)), ...doubts];
  }
  if (lower.candidates && upper.candidates)
    merged.candidates = filledOffers(lower.candidates, upper.candidates);
  if (lower.awards && upper.awards) merged.awards = filledOffers(lower.awards, upper.awards);
  return merged;
}

/** As `overlay`, for two versions of one page: what the later one doubts or no longer suspends does not stay. */
export function overlayVersion(earlier: RecordColumns, later: RecordColumns): RecordColumns {
  const { suspended: _, ...kept } = earlier;
  const doubted = (later.doubts ?? []).filter(({ lot, field }) => lot === null && factAt(field));
  return overlay(overlay(kept, factsFrom(doubted.map(({ field }) => [field, null]))), later);
}

/** As `overlay`, but a table that gives each lot of one notice a row adds up to all the lots. */
export function overlayRow(lower: RecordColumns, upper: RecordColumns): RecordColumns {
  const merged = overlay(lower, upper);
  const otherLots = <Offer extends Award>(earlier: Offer[] = [], later: Offer[] = []) =>
    later.length > 0 && later.every(({ lot }) => lot !== null)
      ? earlier.filter(({ lot }) => lot !== null && !later.some((offer) => offer.lot === lot))
      : [];

  const candidates = otherLots(lower.candidates, upper.candidates);
  if (candidates.length > 0) merged.candidates = [...candidates, ...(upper.candidates ?? [])];
  const awards = otherLots(lower.awards, upper.awards);
  if (awards.length > 0) {
    merged.awards = [...awards, ...(upper.awards ?? [])];
    const prices = new Set(merged.awards.flatMap(({ priceFen }) => priceFen ?? []));
    if (prices.size > 0) merged.awardFen = sum(prices);
  }
  return merged;
}
