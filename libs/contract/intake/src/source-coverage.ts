import { call } from '@tw/contract';
import { instant } from '@tw/vocabulary';
import { z } from 'zod';

/**
 * `current` and `behind` are collected on a schedule, and the latter has missed its turn or part of it.
 * `imported` came from files, and changes only when the operator brings more.
 */
export const sourceState = z.enum(['current', 'behind', 'imported']);

export const sourceCoverage = z.object({
  /** Null gathers the notices that have no address. */
  host: z.string().nullable(),
  label: z.string().nullable(),
  state: sourceState,
  /** Its collectors store titles and links, but no text. */
  titlesOnly: z.boolean().optional(),
  notices: z.number().int(),
  provinces: z.array(z.string()),
  firstPublishedAt: instant.nullable(),
  lastPublishedAt: instant.nullable(),
  /** When the site was last read to its end, or else when a notice of it last came in. */
  checkedAt: instant.nullable(),
  everyMinutes: z.number().int().nullable(),
});
export type SourceCoverage = z.output<typeof sourceCoverage>;

export const listSourceCoverage = call({
  method: 'GET',
  path: '/workbench/api/sources',
  summary: 'The sites that notices come from, with the coverage and freshness of each',
  access: 'member',
  output: z.array(sourceCoverage),
});

const provinceCoverage = z.object({
  /** Null stands for the whole country. */
  province: z.string().nullable(),
  sources: z.array(
    z.object({
      label: z.string(),
      host: z.string().nullable(),
      /** `titles` gives no text, an `uncovered` site is not turned on, and a `closed` one lets no collector in. */
      state: z.enum(['covered', 'titles', 'late', 'uncovered', 'closed']),
    }),
  ),
});
export type ProvinceCoverage = z.output<typeof provinceCoverage>;

export const listProvinceCoverage = call({
  method: 'GET',
  path: '/workbench/api/sources/provinces',
  summary: "Which known sites of the member's provinces are covered, late or not covered",
  access: 'member',
  output: z.array(provinceCoverage),
});
