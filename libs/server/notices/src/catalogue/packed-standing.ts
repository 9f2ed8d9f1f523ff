import type { DeadlineName, Deadlines, TermChange } from '@tw/vocabulary';
import type { Standing } from '../projects/standing';
import type { Facts, RecordColumns } from '../records/notice-record';
import { packTerms, unpackTerms } from '../terms/call-terms';

type Packed = Omit<Standing, 'terms'> & { terms?: RecordColumns };

/** A standing from before lots had terms of their own. It lasts until its project is next written. */
interface Flat extends Omit<Standing, 'terms' | 'changes'> {
  deadlines: Partial<Deadlines>;
  budgetFen: number | null;
  changes: { field: DeadlineName | 'budget'; before: number | null; after: number }[];
}

/** Most notices are never amended, and their terms are their facts: those are not stored twice. */
export const packStanding = ({ facts, standing }: { facts: Facts; standing: Standing }) =>
  JSON.stringify({
    ...standing,
    terms: standing.terms === facts ? undefined : packTerms(standing.terms),
  });

function fromFlat({ deadlines, budgetFen, changes, ...rest }: Flat, facts: Facts): Standing {
  const today = { ...facts, budgetFen, deadlines: { ...facts.deadlines, ...deadlines } };
  return {
    ...rest,
    terms: rest.amended || facts.kind === 'amendment' ? unpackTerms(today) : facts,
    changes: changes.map(({ field, before, after }): TermChange => ({
      lot: null,
      field: field === 'budget' ? 'budgetFen' : `deadlines.${field}`,
      from: before,
      to: after,
    })),
  };
}

export function unpackStanding(json: string, facts: Facts): Standing {
  const stored = JSON.parse(json) as Packed | Flat;
  if ('deadlines' in stored) return fromFlat(stored, facts);
  return Object.assign(stored, { terms: stored.terms ? unpackTerms(stored.terms) : facts });
}
