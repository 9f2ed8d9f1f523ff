import type { NoticeContent } from '@tw/contract';
import {
  deadlineName,
  gate,
  lotsOf,
  termFields,
  valueAt,
  type BidLot,
  type Gate,
  type TermField,
} from '@tw/vocabulary';

/** One term of one lot, as it holds today. */
export interface Term {
  field: TermField;
  label: string;
  /** Null where the notice was not found to say. */
  text: string | null;
  /** The clause behind what we make of it. */
  clause?: string;
  isDoubtful: boolean;
  /** It is said of this lot alone, and not once for all. */
  isOwn: boolean;
  /** A later notice has changed it, so this one's words are no evidence. */
  isChanged: boolean;
}

export const timeFields = deadlineName.options.map((name) => `deadlines.${name}` as const);

/** What we make of a gate's clause, where we make anything of it. */
const readings: Partial<Record<Gate, TermField>> = {
  projectManager: 'requirements.manager',
  pastWork: 'requirements.track',
};

export const gateFields: TermField[] = [
  'requirements.demand',
  'requirements.consortiumAllowed',
  ...gate.options.map((name) => `requirements.${name}` as const),
];

function formatted(lot: BidLot, field: TermField) {
  const value = valueAt(lot, field);
  return value === null ? null : (termFields[field].format as (of: unknown) => string)(value);
}

function wordsOf(lot: BidLot, field: TermField): Pick<Term, 'text' | 'clause'> {
  if (lot.suspended && field.startsWith('deadlines.'))
    return { text: field === 'deadlines.bids' ? '已暂停，时间另行通知' : null };
  if (lot.doubts.some((doubt) => doubt.field === field)) return { text: '待核' };
  const ofGate = gate.options.find((name) => field === `requirements.${name}`);
  const isWaived = ofGate ? lot.requirements.waived.includes(ofGate) : valueAt(lot, field) === 0;
  if (isWaived) return { text: '无要求' };
  const clause = formatted(lot, field);
  const reading = ofGate && readings[ofGate] && formatted(lot, readings[ofGate]);
  return reading ? { text: reading, clause: clause ?? undefined } : { text: clause };
}

/** Gives a term of one of the call's lots. */
export function termsOf({ facts, lots }: Pick<NoticeContent, 'facts' | 'lots'>) {
  const stated = lotsOf(facts);
  const saidOf = ({ name }: BidLot) => facts.lots.find((lot) => lot.name === name) ?? {};
  function termOf(lot: BidLot, field: TermField): Term {
    const words = wordsOf(lot, field);
    const own = stated.find(({ name }) => name === lot.name) ?? stated[0];
    return {
      ...words,
      field,
      label: termFields[field].label,
      isDoubtful: !lot.suspended && lot.doubts.some((doubt) => doubt.field === field),
      isOwn: lots.length > 1 && valueAt(saidOf(lot), field) !== null,
      isChanged: own !== undefined && wordsOf(own, field).text !== words.text,
    };
  }

  /** Undefined where the lots differ in it. */
  function shared(field: TermField) {
    const [first, ...others] = lots.map((lot) => termOf(lot, field));
    const isSame = ({ text, clause }: Term) => text === first?.text && clause === first.clause;
    return others.every(isSame) ? first : undefined;
  }
  return { termOf, shared };
}
