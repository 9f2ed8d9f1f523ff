import type { Sheet } from '../sheet/sheet';
import { firmsAt } from './firm-lists';
import { type Offer, rankIn } from './offer';
import { appointment } from './result-labels';

/** Offers whose role follows the name: 确定某某公司为中标人. */
export function appointedOffers(sheet: Sheet): Offer[] {
  return sheet.find(appointment).flatMap(({ end, groups }) => {
    const firms = firmsAt(sheet, end);
    if (!firms) return [];
    const { value: members, ...span } = firms;
    const role = groups.role?.includes('候选') ? 'candidate' : 'winner';
    return { ...span, role, members, lot: null, rank: rankIn(groups.role ?? ''), price: null };
  });
}
