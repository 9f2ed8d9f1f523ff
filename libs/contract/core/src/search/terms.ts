import { id, instant } from '@tw/vocabulary';
import { z } from 'zod';

export const noticeSort = z.enum(['date', 'deadline', 'amount', 'relevance']);
export type NoticeSort = z.output<typeof noticeSort>;

/** `provinces` and `cities` count the values of the `regions` filter; the others bear their filter's name. */
export const searchFacets = [
  'provinces',
  'cities',
  'kinds',
  'workTypes',
  'methods',
  'industries',
  'stages',
  'projectTypes',
] as const;
export type SearchFacet = (typeof searchFacets)[number];

/** The largest count first. Notices that do not say are counted under null. */
export const searchFacetCounts = z.partialRecord(
  z.enum(searchFacets),
  z.array(z.object({ value: z.string().nullable(), count: z.number().int() })),
);
export type SearchFacets = z.output<typeof searchFacetCounts>;

/** A place in an ordered list of results. */
export const searchPosition = z.object({ rank: z.number(), id });
export type SearchPosition = z.output<typeof searchPosition>;

/** Sent back with later pages, it keeps them to the notices and the time of the first. */
export const searchSnapshot = z.object({ upToId: z.number().int().nonnegative(), at: instant });
export type SearchSnapshot = z.output<typeof searchSnapshot>;

/** How deep a page number may reach. Following `next` has no limit. */
export const searchWindow = 10_000;
