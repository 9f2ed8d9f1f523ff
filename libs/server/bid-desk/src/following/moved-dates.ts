import { bidDateMark, formatBidDate, nameBidDate } from '@tw/contract-bid-desk';
import { grouped } from '@tw/vocabulary';
import type { Card } from '../cards/card';
import { activeTermsOf, lotsAmong } from '../dates/schedule';
import type { DateTerm } from '../dates/date-terms';
import type { WorkingDays } from '../holidays/working-days';

export const disagreement = (said: string, kept: string) =>
  `现为 ${said}，与自填的 ${kept} 不同。卡片仍按自填的，请打开卡片选择`;

const timesOf = (dateTerm: DateTerm | undefined) =>
  dateTerm?.dates.map(formatBidDate).join(' 或 ') ?? '';

/** What there is to tell of one date. Null where nothing, or where a suspension tells it. */
function moveOf(old: DateTerm | undefined, dateTerm: DateTerm) {
  const [date] = dateTerm.dates;
  const [from, to] = [timesOf(old), timesOf(dateTerm)];
  if (date?.overruled) {
    const { said, disputed } = date.overruled;
    return disputed && said && said !== old?.dates[0]?.overruled?.said
      ? disagreement(said, to)
      : null;
  }
  if (dateTerm.said === 'suspended' || (from === to && !date?.doubt === !old?.dates[0]?.doubt))
    return null;
  if (!date) return old?.dates[0]?.rule === null ? `${from} → 未读到，请查看原文` : null;
  return `${from && `${from} → `}${to}${bidDateMark(date)}`;
}

/** Each date that has moved, and once for the lots that moved alike. A new call's dates are all new. */
export function movedDates(was: Card, now: Card, days: WorkingDays) {
  const isSameCall = was.proceedings.call.id === now.proceedings.call.id;
  const before = grouped(isSameCall ? activeTermsOf(was, days) : [], ({ term }) => term);
  const moves = activeTermsOf(now, days).flatMap((dateTerm) => {
    const olds = before.get(dateTerm.term) ?? [];
    const old = olds.find(
      ({ lot }) => lot === dateTerm.lot || lot === null || dateTerm.lot === null,
    );
    const matters = dateTerm.active && (dateTerm.dates.length > 0 || old?.active);
    const move = matters || dateTerm.entry ? moveOf(old, dateTerm) : null;
    return move ? { ...dateTerm, move } : [];
  });
  return [...grouped(moves, ({ term, move }) => term + move).values()].map((alike) => {
    const { name, move } = alike[0];
    return `${nameBidDate({ name, ...lotsAmong(now, alike) })}：${move}`;
  });
}
