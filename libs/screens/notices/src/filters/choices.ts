import type { SearchFacet, SearchFacets } from '@tw/contract';

export interface Choice<Value extends string = string> {
  value: Value;
  label: string;
  /** How many results this choice has; absent where nothing is counted. */
  count?: number;
}

export const toggled = <Value>(values: Value[], value: Value) =>
  values.includes(value) ? values.filter((other) => other !== value) : [...values, value];

export function choicesOf<Value extends string>(
  values: readonly Value[],
  counts: SearchFacets[SearchFacet],
  labelOf: (value: Value) => string = String,
): Choice<Value>[] {
  return [...new Set(values)].map((value) => ({
    value,
    label: labelOf(value),
    count: counts && (counts.find((counted) => counted.value === value)?.count ?? 0),
  }));
}

/** The known values of a facet, the commonest first. */
export const valuesIn = (counts: SearchFacets[SearchFacet] = []) =>
  counts.flatMap(({ value }) => value ?? []);
