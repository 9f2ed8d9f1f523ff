import type { Haystack } from '../haystack/haystack';
import { firmsAt } from './firm-lists';
import { type Offer, offerBy, rankIn } from './offer';
import { appointment } from './result-labels';

/** What sentences such as 确定某某公司为中标人 add to the offers that labels have announced. */
export function appointedOffers(haystack: Haystack, labelled: Offer[]): Offer[] {
  if (labelled.some(({ role }) => role === 'winner')) return [];
  return haystack.find(appointment).flatMap(({ end, groups }) => {
    const firms = firmsAt(haystack, end);
    if (!firms) return [];
    const role = groups.role?.includes('候选') ? 'candidate' : 'winner';
    if (role === 'candidate' && labelled.length) return [];
    return { ...offerBy(firms, role, null), rank: rankIn(groups.role ?? '') };
  });
}
