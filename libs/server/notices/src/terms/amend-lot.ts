import {
  certificatesOf,
  earlierDemand,
  gate,
  joinDemands,
  leavesOf,
  valueAt,
  type BidLot,
  type Demand,
  type TermField,
} from '@tw/vocabulary';
import { isSameValue, withTerm } from './call-terms';
import { changeableFields, clauseReadings } from './changes';
import { withOrderChecked, withSuspension, withTimes } from './moved-times';

const isEarlier = (part: Demand) => isSameValue(part, earlierDemand);

/** An addition is joined to the old demand, and to name one certificate of several is to change that one. Anything else is the whole new demand. */
function amendedDemand(was: Demand | null, said: Demand): Demand | null {
  if (was && 'of' in said && said.of.some(isEarlier))
    return joinDemands(
      said.type,
      said.of.map((part) => (isEarlier(part) ? was : part)),
    );
  if (!was || 'of' in said || said.type === 'unread' || leavesOf(was).length < 2) return said;
  const named = certificatesOf(was).filter(({ name }) => name === said.name);
  const exact = named.filter(({ subtype }) => subtype === said.subtype);
  const meant: Demand[] = exact.length > 0 ? exact : named;
  const replaced = (part: Demand): Demand | null =>
    'of' in part
      ? joinDemands(part.type, part.of.map(replaced))
      : meant.includes(part)
        ? said
        : part;
  return meant.length > 0 ? replaced(was) : said;
}

const clauseFields = gate.options.map((name) => `requirements.${name}` as const);
const wordedFields: TermField[] = ['scope', ...clauseFields];
const plainFields = changeableFields.filter(
  (field) => !/^(?:deadlines|suspended|requirements\.demand)/.test(field),
);

/** A new clause voids what was made of the old one, and its waiver. */
function withoutOldClauses(lot: BidLot, said: BidLot): BidLot {
  return gate.options.reduce((next, name) => {
    const clause = `requirements.${name}` as const;
    const fields = [clause, clauseReadings[clause] ?? clause];
    const isWaived = said.requirements.waived.includes(name);
    const isSaid = fields.some((field) => valueAt(said, field) !== null);
    if (!isWaived && !isSaid) return next;
    const voided = fields.reduce((all, field) => withTerm(all, field, null), next);
    const waived = next.requirements.waived.filter((one) => one !== name);
    const own = isWaived ? { waived: [...waived, name], [name]: '无要求' } : { waived };
    return { ...voided, requirements: { ...voided.requirements, ...own } };
  }, lot);
}

export interface Saying {
  publishedAt: number | null;
  /** The notice is the whole call once more, rather than a list of what is new. */
  restates: boolean;
}

/** One lot after a later notice, of which `said` is what concerns that lot. */
export function amendLot(lot: BidLot, said: BidLot, { publishedAt, restates }: Saying): BidLot {
  let next = withSuspension(withTimes(lot, said, publishedAt), said, publishedAt);
  if (next.deadlines !== lot.deadlines) next = withOrderChecked(next);
  if (!restates) next = withoutOldClauses(next, said);
  for (const field of plainFields) {
    // A call that is posted again is seldom worded quite alike.
    if (restates && wordedFields.includes(field)) continue;
    const value = valueAt(said, field);
    const doubt = said.doubts.find((one) => one.field === field);
    if (value !== null || doubt) next = withTerm(next, field, value, doubt);
  }
  const { demand, qualifications } = said.requirements;
  if (!demand) return next;
  const asked = restates ? demand : amendedDemand(lot.requirements.demand, demand);
  const listed = [...qualifications, ...lot.requirements.qualifications];
  const kept = certificatesOf(asked).flatMap(
    ({ name, grade }) => listed.find((one) => one.name === name && one.grade === grade) ?? [],
  );
  return { ...next, requirements: { ...next.requirements, demand: asked, qualifications: kept } };
}
