import {
  grouped,
  lotsOf,
  termFields,
  valueAt,
  type BidLot,
  type CallTerms,
  type TermChange,
  type TermField,
} from '@tw/vocabulary';
import { callOf, isOfTotal, isSameValue } from './call-terms';

export const changeableFields = Object.keys(termFields) as TermField[];

/** A clause, and what we make of it. Where both change, the second tells it. */
export const clauseReadings: Partial<Record<TermField, TermField>> = {
  'requirements.projectManager': 'requirements.manager',
  'requirements.pastWork': 'requirements.track',
};

const valuesOf = (lot: BidLot, field: TermField) =>
  lot.doubts.find((one) => one.field === field)?.readings.map(({ value }) => value);

function changesOfLot(before: BidLot, after: BidLot): TermChange[] {
  const differing = changeableFields.filter((field) =>
    field === 'suspended'
      ? !before.suspended !== !after.suspended
      : !isSameValue(valueAt(before, field), valueAt(after, field)) ||
        !isSameValue(valuesOf(before, field), valuesOf(after, field)),
  );
  const isTold = (field: TermField) => {
    const reading = clauseReadings[field];
    if (reading) return !differing.includes(reading) || valueAt(after, reading) === null;
    return !Object.values(clauseReadings).includes(field) || valueAt(after, field) !== null;
  };
  return differing.filter(isTold).map((field) => {
    const doubt = after.doubts.find((one) => one.field === field);
    const to = field === 'suspended' ? !!after.suspended : valueAt(after, field);
    const change = { lot: after.name, field, from: valueAt(before, field), to };
    return (doubt ? { ...change, doubt: { ...doubt, lot: null } } : change) as TermChange;
  });
}

function changeOfTotal(before: CallTerms, after: CallTerms): TermChange[] {
  if (after.lots.length < 2 || before.budgetFen === after.budgetFen) return [];
  const doubt = after.doubts.find(isOfTotal);
  const [from, to] = [before.budgetFen, after.budgetFen];
  return [{ lot: null, field: 'budgetFen', from, to, ...(doubt && { doubt }) }];
}

export interface Revised {
  before: CallTerms;
  after: CallTerms;
}

/** How calls changed, lot by lot. What changed alike in every lot is told once. The last call speaks for a lot. */
export function changesIn(...calls: Revised[]): TermChange[] {
  const byLot = new Map<string | null, TermChange[]>();
  for (const { before, after } of calls) {
    const earlier = lotsOf(before);
    const later = lotsOf(after);
    for (const lot of later) {
      const was =
        earlier.find(({ name }) => name === lot.name) ??
        (later.length === 1 && earlier.length === 1
          ? earlier[0]
          : lotsOf({ ...before, lots: [{ name: '', budgetFen: null }], budgetFen: null })[0]);
      if (was) byLot.set(lot.name, changesOfLot(was, lot));
    }
  }
  const alike = grouped([...byLot.values()].flat(), (change) =>
    JSON.stringify({ ...change, lot: null }),
  );
  const last = calls.at(-1);
  return [
    ...[...alike.values()].flatMap((same) =>
      same.length === byLot.size && (same.length === 1 || same[0].field !== 'budgetFen')
        ? { ...same[0], lot: null }
        : same,
    ),
    ...(last ? changeOfTotal(last.before, last.after) : []),
  ];
}

/** The same for whole lots, with no total. */
export function changesOfLots(before: BidLot[], after: BidLot[]) {
  const noTotal = { budgetFen: null, doubts: [] };
  return changesIn({ before: callOf(before, noTotal), after: callOf(after, noTotal) });
}
