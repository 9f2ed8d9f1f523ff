import {
  labelsOfNotice,
  measuresOf,
  searchableNotice,
  tellingTexts,
  type Matchable,
} from '@tw/matching';
import { rangedFacts } from '@tw/vocabulary';
import { facetValuesOf, heldFacets, tagFields } from '../notice-index/facets';

/** Stands for an unknown label, so that facets count it as they do any other. */
export const unknown = '';

/** JSON has no infinity. */
export const far = Number.MAX_SAFE_INTEGER;
export const finite = (value: number) => Math.max(-far, Math.min(far, value));

const numberFields = [
  'id',
  'version',
  'projectId',
  'published',
  'amount',
  'status',
  'deadline',
  ...rangedFacts,
];
const labelFields = ['collection', 'demand', ...heldFacets];

const each = <Value>(fields: readonly string[], value: Value) =>
  Object.fromEntries(fields.map((field) => [field, value]));

// Lucene refuses a whole document for one term of over 32 kB.
const label = { type: 'keyword', ignore_above: 10_000 } as const;

const text = {
  type: 'text',
  analyzer: 'pairs',
  norms: false,
  fields: { singles: { type: 'text', analyzer: 'singles', norms: false } },
} as const;

export const mappings = {
  dynamic: 'strict',
  _source: { enabled: false },
  properties: {
    ...each(numberFields, { type: 'long' } as const),
    ...each(labelFields, label),
    ...each(tagFields, { ...label, doc_values: false }),
    sealId: { type: 'keyword', store: true },
    title: text,
    body: text,
    subject: text,
    work: text,
  },
} as const;

const gramsOf = (length: number) =>
  ({ type: 'ngram', min_gram: length, max_gram: length }) as const;

/** Texts arrive normalised. A word is the phrase of its overlapping pairs, which makes it an exact substring search. */
export const analysis = {
  tokenizer: { pairs: gramsOf(2), singles: gramsOf(1) },
  analyzer: {
    pairs: { type: 'custom', tokenizer: 'pairs' },
    singles: { type: 'custom', tokenizer: 'singles' },
  },
} as const;

/** A removed notice stays as this alone, so that its version keeps a slow writer out. */
export const removalOf = (id: number, version: number) => ({ id, version });

/** The seal is a document too, and like a removal it matches no search. */
export const sealKey = 'seal';

export function documentOf(notice: Matchable, version: number) {
  const labels = labelsOfNotice(notice);
  const values = facetValuesOf(notice);
  const texts = searchableNotice(notice);
  const measures = measuresOf(notice);
  return {
    id: notice.id,
    version,
    projectId: notice.projectId,
    // JSON writes NaN as null, which is no value.
    ...measures,
    status: finite(measures.status),
    deadline: notice.deadline,
    collection: notice.collection,
    demand: notice.demand ?? unknown,
    ...Object.fromEntries(heldFacets.map((facet) => [facet, values[facet] ?? unknown])),
    ...Object.fromEntries(tagFields.map((field) => [field, labels[field]])),
    ...texts,
    ...tellingTexts(texts),
  };
}
