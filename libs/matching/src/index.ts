export { createMatcher, type Matcher } from './matcher/matcher';
export { explain, type Condition, type Explanation, type WordFinding } from './query/explain';
export { hitSpans } from './query/hits';
export {
  labelFields,
  labelsOfNotice,
  labelsWanted,
  type LabelField,
  type Labels,
} from './query/labels';
export type { Matchable } from './query/matchable';
export {
  closesAt,
  inRange,
  measuresOf,
  rangesOf,
  type Range,
  type RangeField,
} from './query/ranges';
export { snippetOf, type Snippet } from './query/snippet';
export {
  placeOfTerm,
  termKey,
  termsOf,
  type Term,
  type Terms,
  type WordQuery,
} from './query/terms';
export { findContactDetails, type ContactDetail } from './text/contact-details';
export { normalise } from './text/normalise';
export { gap, searchableNotice, searchableText, type SearchableNotice } from './text/searchable';
