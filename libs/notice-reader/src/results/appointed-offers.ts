import type { Sheet } from '../sheet/sheet';
import { firmsAt } from './firm-lists';
import { type Offer, offerBy, rankIn } from './offer';
import { appointment } from './result-labels';

/** What sentences such as 确定某某公司为中标人 add to the offers that labels have announced. */
export function appointedOffers(sheet: Sheet, labelled: Offer[]): Offer[] {
  if (labelled.some(({ role }) => role === 'winner')) return [];
  return sheet.find(appointment).flatMap(({ end, groups }) => {
    const firms = firmsAt(sheet, end);
    if (!firms) return [];
    const role = groups.role?.includes('候选') ? 'candidate' : 'winner';
    if (role === 'candidate' && labelled.length) return [];
    return { ...offerBy(firms, role, null), rank: rankIn(groups.role ?? '') };
  });
}
