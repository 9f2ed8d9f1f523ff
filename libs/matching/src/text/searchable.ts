import type { Span } from '@tw/vocabulary';
import { findContactDetails } from './contact-details';
import { normalise } from './normalise';
import { spansBetween } from './spans';

/** Stands where a contact detail was. No normalised word holds it, so none can match across it. */
export const gap = '\n';

/** The stretches of a text in which words are looked for. */
export const searchableSpans = (text: string): Span[] =>
  spansBetween(findContactDetails(text), text.length);

/** A text as words are matched against it: normalised, with a gap for each contact detail. */
export const searchableText = (text: string): string =>
  searchableSpans(text)
    .map(({ start, end }) => normalise(text.slice(start, end)))
    .join(gap);

/** The two texts of a notice after `searchableText`. A word never matches across them. */
export interface SearchableNotice {
  title: string;
  body: string;
}

export const searchableNotice = (notice: { title: string; text: string }): SearchableNotice => ({
  title: searchableText(notice.title),
  body: searchableText(notice.text),
});
