import type { Selection } from '@tw/server-search';

/** The part of a selection that was published on a day or later. */
export function publishedSince(selection: Selection, day: string): Selection {
  const { publishedFrom = day } = selection.query;
  return {
    ...selection,
    query: { ...selection.query, publishedFrom: publishedFrom > day ? publishedFrom : day },
  };
}
