import { z } from 'zod';
import {
  byFact,
  factFields,
  factsWith,
  formatFact,
  type DeclaredFacts,
  type FactWith,
} from './fact-fields';
import { formatMoney } from './money';

export type RangedFact = FactWith<{ ranged: true }>;
export const rangedFacts: RangedFact[] = factsWith('ranged');

type Bound = `${'min' | 'max'}${Capitalize<DeclaredFacts[RangedFact]['path']>}`;
type Unknown = `includeUnknown${Capitalize<RangedFact>}`;

/** A number that a query can bound, and the query's fields that do it. */
export interface RangeFilter {
  name: RangedFact | 'amount';
  label: string;
  min: Bound | 'minAmountFen';
  max: Bound | 'maxAmountFen';
  /** Notices that do not state the number match unless this field is false. */
  unknown: Unknown | 'includeUnknownAmount';
  format(value: number): string;
}

const capitalised = (name: string) => name.charAt(0).toUpperCase() + name.slice(1);

export const factRanges = byFact(rangedFacts, (field, name): RangeFilter => ({
  name,
  label: field.label,
  min: `min${capitalised(field.path)}` as Bound,
  max: `max${capitalised(field.path)}` as Bound,
  unknown: `includeUnknown${capitalised(name)}` as Unknown,
  format: (value) => (value === 0 ? '0' : formatFact(factFields[name], value)),
}));

/** The sum awarded, else the budget or the investment. */
export const amountRange: RangeFilter = {
  name: 'amount',
  label: '金额',
  min: 'minAmountFen',
  max: 'maxAmountFen',
  unknown: 'includeUnknownAmount',
  format: formatMoney,
};

export const rangeFilters = [amountRange, ...Object.values(factRanges)];

const bound = z.number().int().nonnegative().optional();
const choice = z.boolean().optional();

/** `minPeriodDays`, `maxPeriodDays`, `includeUnknownPeriod`, and the like for each ranged fact. */
export const factRangeShape = Object.fromEntries(
  Object.values(factRanges).flatMap(({ min, max, unknown }) => [
    [min, bound],
    [max, bound],
    [unknown, choice],
  ]),
) as Record<Bound, typeof bound> & Record<Unknown, typeof choice>;

type Bounds = Partial<Record<RangeFilter['min' | 'max'], number>>;

/** What is wrong with a query whose lower bound is above its upper one. */
export function boundsFault(query: Bounds) {
  const crossed = rangeFilters.find(({ min, max }) => (query[min] ?? 0) > (query[max] ?? Infinity));
  return crossed && `最低${crossed.label}不能高于最高${crossed.label}`;
}

export function boundsInOrder(query: Bounds, context: z.RefinementCtx) {
  const message = boundsFault(query);
  if (message) context.addIssue({ code: 'custom', message });
}
