import type { DeadlineName, Deadlines, TermChange } from '@tw/vocabulary';
import type { Placement } from '../projects/placement';
import type { Facts, RecordColumns } from '../records/notice-record';
import { packTerms, unpackTerms } from '../terms/call-terms';

type Packed = Omit<Placement, 'terms'> & { terms?: RecordColumns };

/** A placement from before lots had terms of their own. It lasts until its project is next written. */
interface Flat extends Omit<Placement, 'terms' | 'changes'> {
  deadlines: Partial<Deadlines>;
  budgetFen: number | null;
  changes: { field: DeadlineName | 'budget'; before: number | null; after: number }[];
}

/** Most notices are never amended, and their terms are their facts: those are not stored twice. */
export const packPlacement = ({ facts, placement }: { facts: Facts; placement: Placement }) =>
  JSON.stringify({
    ...placement,
    terms: placement.terms === facts ? undefined : packTerms(placement.terms),
  });

function fromFlat({ deadlines, budgetFen, changes, ...rest }: Flat, facts: Facts): Placement {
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

export function unpackPlacement(json: string, facts: Facts): Placement {
  const stored = JSON.parse(json) as Packed | Flat;
  if ('deadlines' in stored) return fromFlat(stored, facts);
  return Object.assign(stored, { terms: stored.terms ? unpackTerms(stored.terms) : facts });
}
