import type { Matchable } from '@tw/matching';
import { facetValuesOf, heldFacets } from '../notice-index/facets';

const labelColumns = ['collection', ...heldFacets] as const;

/** One label for each profile, as a code. Code 0 is "unknown". */
export interface Coded {
  codes: number[];
  labels: (string | null)[];
  codeOf: Map<string | null, number>;
}

/** A notice's collection and facet values together. Many notices share one, so filters and facets work on these. */
export function profileOf(notice: Matchable): string {
  const labels = { collection: notice.collection, ...facetValuesOf(notice) };
  return JSON.stringify(labelColumns.map((column) => labels[column]));
}

const emptyCoded = (): Coded => ({ codes: [0], labels: [null], codeOf: new Map([[null, 0]]) });

/** The profiles in the order of their codes. Profile 0 is that of a removed notice. */
export class Profiles {
  count = 1;
  readonly coded = Object.fromEntries(labelColumns.map((name) => [name, emptyCoded()])) as Record<
    (typeof labelColumns)[number],
    Coded
  >;

  add(profile: string): void {
    const values = JSON.parse(profile) as (string | null)[];
    labelColumns.forEach((column, at) => {
      const { codes, labels, codeOf } = this.coded[column];
      const label = values[at] ?? null;
      if (!codeOf.has(label)) codeOf.set(label, labels.push(label) - 1);
      codes.push(codeOf.get(label) ?? 0);
    });
    this.count++;
  }
}
