export { asksOfKey, demandKey, type Ask } from './eligibility/demand';
export { fitLimitOf, passesFit, type MemberQuery } from './eligibility/fit-filter';
export { noHoldings, type Holdings } from './eligibility/holdings';
export { judge, judgeLot } from './eligibility/judge';
export { createMatcher, type Matcher } from './matcher/matcher';
export { explain, type Condition, type WordFinding } from './query/explain';
export { hitSpans } from './query/hits';
export { labelsOfNotice, labelsWanted, type LabelField, type Labels } from './query/labels';
export type { Matchable } from './query/matchable';
export {
  closesAt,
  inRange,
  measuresOf,
  rangesOf,
  type Range,
  type RangeField,
} from './query/ranges';
export { relevanceTiers, tellingTexts, tierOf, type TellingText } from './query/relevance';
export { snippetOf } from './query/snippet';
export {
  placeOfTerm,
  termKey,
  termsOf,
  type Term,
  type Terms,
  type WordQuery,
} from './query/terms';
export { findContactDetails } from './text/contact-details';
export { normalise } from './text/normalise';
export { gap, searchableNotice, searchableText } from './text/searchable';
export { judgeCall, judgeGates, withGates, type Bidder } from './gates/judge-gates';
