import type { Award, NoticeFacts } from '@tw/vocabulary';
import type { EvidenceLog } from '../haystack/evidence';
import type { Haystack } from '../haystack/haystack';
import { readingsOf } from '../haystack/sums';
import { fenOf, type Offer, type Quote } from './offer';
import type { Results } from './read-results';
import { settleAward } from './settle-award';

/** Adds the candidates and the wins. Only an award or a contract makes a win. */
export function addOutcome(
  haystack: Haystack,
  facts: NoticeFacts,
  results: Results,
  log: EvidenceLog,
) {
  function priceOf(
    field: 'awardFen' | 'awards' | 'candidates',
    lot: string | null,
    quote: Quote | null,
  ) {
    const rate = typeof quote?.value === 'string' ? quote.value : null;
    log.cite(field === 'awardFen' && rate ? 'awardRate' : field, quote);
    if (quote?.doubt) facts.doubts.push({ field, lot, ...readingsOf(haystack, quote.doubt) });
    return { priceFen: quote?.doubt ? null : fenOf(quote), rate };
  }
  function cited(field: 'awards' | 'candidates', offer: Offer): Award {
    log.mark(field, offer);
    return { members: offer.members, lot: offer.lot, ...priceOf(field, offer.lot, offer.price) };
  }

  // A list of candidates that names a winner names its leader.
  const listed =
    facts.kind === 'candidates' && !results.candidates.length
      ? results.winners.map((offer) => ({ ...offer, rank: 1 }))
      : results.candidates;
  facts.candidates = listed.map((offer) =>
    Object.assign(cited('candidates', offer), { rank: offer.rank }),
  );
  if (facts.kind !== 'award' && facts.kind !== 'contract') return;
  const { awards, total } = settleAward(results);
  ({ priceFen: facts.awardFen, rate: facts.awardRate } = priceOf('awardFen', null, total));
  facts.awards = awards.map((offer) => cited('awards', offer));
}
