import type { Award, DeadlineName, Doubt, DoubtField, Lot, NoticeFacts } from '@tw/vocabulary';

/** Which fact: a field of one lot, or with a null lot the notice's own. */
export type FactKey = Pick<Doubt, 'field' | 'lot'>;

/** Paths of the facts that staff have corrected: `budgetFen`, `deadlines.bids`, `awards`, `lots`. */
export type Trusted = ReadonlySet<string>;

export const isTrusted = (trusted: Trusted, { field, lot }: FactKey) =>
  isOfOffers(field) || lot === null
    ? trusted.has(field)
    : trusted.has('lots') || trusted.has(`lots.${lot}.${field}`);

export const isOfOffers = (field: DoubtField) => field === 'awards' || field === 'candidates';

type SumField = Extract<DoubtField, `${string}Fen`>;
type Holder = Partial<Record<SumField, number | null>> & Pick<Lot, 'deadlines'>;

const isSum = (field: DoubtField): field is SumField => field.endsWith('Fen');
const deadlineIn = (field: DoubtField) => field.slice('deadlines.'.length) as DeadlineName;

/** A time or a sum, as the notice or the lot itself states it. */
export function valueAt(facts: NoticeFacts, { field, lot }: FactKey): number | null {
  const holder: Holder | undefined =
    lot === null ? facts : facts.lots.find(({ name }) => name === lot);
  return (isSum(field) ? holder?.[field] : holder?.deadlines?.[deadlineIn(field)]) ?? null;
}

function withValue<Facts extends NoticeFacts>(
  facts: Facts,
  { field, lot }: FactKey,
  value: number | null,
): Facts {
  const changed = <Own extends Holder>(holder: Own): Own =>
    isSum(field)
      ? { ...holder, [field]: value }
      : { ...holder, deadlines: { ...holder.deadlines, [deadlineIn(field)]: value } };
  if (lot === null) return changed(facts);
  return { ...facts, lots: facts.lots.map((one) => (one.name === lot ? changed(one) : one)) };
}

/** A doubt about a value as it stands. Its words are added by whoever holds the text. */
export const doubtOf = (
  { field, lot }: FactKey,
  reason: Doubt['reason'],
  ...values: number[]
): Doubt => ({ field, lot, reason, readings: values.map((value) => ({ value, words: null })) });

function withDoubt<Facts extends NoticeFacts>(facts: Facts, doubt: Doubt): Facts {
  const { field, lot, readings } = doubt;
  const doubts = [...facts.doubts, doubt];
  if (!isOfOffers(field)) {
    const isKnown = facts.doubts.some((one) => one.field === field && one.lot === lot);
    return withValue(isKnown ? facts : { ...facts, doubts }, doubt, null);
  }
  const isDoubted = (offer: Award) =>
    offer.lot === lot && readings.some(({ value }) => value === offer.priceFen);
  if (!facts[field].some(isDoubted)) return facts;
  const offers = facts[field].map((one) => (isDoubted(one) ? { ...one, priceFen: null } : one));
  return { ...facts, doubts, [field]: offers };
}

/** The facts with these made null, and listed as doubtful. A fact keeps its first doubt. */
export const withDoubts = <Facts extends NoticeFacts>(facts: Facts, doubts: Doubt[]): Facts =>
  doubts.reduce(withDoubt, facts);
