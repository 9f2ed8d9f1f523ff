import type { NoticeFacts } from '@tw/vocabulary';
import type { EvidenceLog } from '../haystack/evidence';
import type { Haystack } from '../haystack/haystack';
import { wordsAround } from '../haystack/sums';
import { checkFacts } from './check-facts';

/** Checks what a text says by itself, while its words are at hand to quote in each doubt. */
export function checkAndQuote(
  haystack: Haystack,
  facts: NoticeFacts,
  publishedAt: number | null,
  log: EvidenceLog,
) {
  const checked = checkFacts(facts, publishedAt);
  for (const { readings, reason } of checked.doubts)
    for (const reading of readings) {
      const place = reading.words === null ? log.placeOf(reading.value) : undefined;
      if (place && place.end > place.start) reading.words = wordsAround(haystack, place);
      else if (reason === 'total') reading.words ??= '各项之和';
    }
  return checked;
}
