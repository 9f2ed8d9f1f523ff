import { randomUUID } from 'node:crypto';
import {
  addBidDate,
  bidAmountLabels,
  bidDeskLimits,
  formatBidAmount,
  formatBidDate,
  instantOfBidDate,
  nameBidDate,
  saveBidAmount,
  saveBidDate,
} from '@tw/contract-bid-desk';
import { Refusal, route, type Viewer } from '@tw/server-platform';
import type { z } from 'zod';
import { amountOf, saidOfAmount } from '../cards/amounts';
import type { Card } from '../cards/card';
import type { Desk } from '../cards/desk';
import { moment } from '../dates/bid-date';
import { dateTermsOf } from '../dates/date-terms';
import { withEntry, type Entered } from './entered';

type DateChange = z.output<typeof saveBidDate.input>;

const formatTime = (at: number) => formatBidDate(moment('own', at));

/** The member's last word on a card's dates and amounts. */
export function enteredRoutes({ edit, own, save, record, holidays }: Desk) {
  async function enter(viewer: Viewer, card: Card, entered: Entered, action: string) {
    await save({ ...card, entered });
    await record(viewer, card, action);
  }

  async function dateTermsFor(card: Card, { term, lots }: DateChange) {
    const all = dateTermsOf(card, await holidays.workingDays()).filter(
      (dateTerm) => dateTerm.term === term,
    );
    return { all, chosen: all.filter(({ lot }) => lot === null || (lots?.includes(lot) ?? true)) };
  }

  async function saveDate(viewer: Viewer, card: Card, change: DateChange) {
    const { term, at, lots } = change;
    const { entered } = card;
    const ownDate = entered.dates.find((date) => date.term === term);
    if (ownDate) {
      const title = change.title ?? ownDate.title;
      const others = entered.dates.filter((date) => date !== ownDate);
      if (at === null) return enter(viewer, card, { ...entered, dates: others }, `删除“${title}”`);
      const dates = [...others, { term, title, at }];
      return enter(viewer, card, { ...entered, dates }, `把“${title}”改为 ${formatTime(at)}`);
    }

    const { all, chosen } = await dateTermsFor(card, change);
    if (!chosen[0]) throw new Refusal('notFound', '卡片上没有这个日期，请刷新后重试');
    // An entry for the whole card is first handed to each lot, so that the other lots keep it.
    let next = withEntry(entered, { term, lot: null }, null, []);
    for (const dateTerm of all) {
      if (chosen.includes(dateTerm)) next = withEntry(next, dateTerm, at, dateTerm.said);
      else if (dateTerm.entry)
        next = withEntry(next, dateTerm, dateTerm.entry.value, dateTerm.entry.against);
    }
    const name = nameBidDate({ name: chosen[0].name, lots });
    const action = at === null ? `${name}不再自填` : `把${name}定为 ${formatTime(at)}`;
    return enter(viewer, card, next, action);
  }

  async function readDate(card: Card, change: DateChange) {
    const ownDate = card.entered.dates.find(({ term }) => term === change.term);
    if (ownDate) return ownDate;
    const [dateTerm] = (await dateTermsFor(card, change)).chosen;
    const [date] = dateTerm?.dates ?? [];
    return dateTerm && { at: date && !date.doubt ? instantOfBidDate(date) : null };
  }

  return [
    route(addBidDate, ({ viewer, input: { id, title, at } }) =>
      edit(viewer, id, async (card) => {
        if (card.entered.dates.length >= bidDeskLimits.ownDates)
          throw new Refusal('conflict', `每个项目最多自定 ${bidDeskLimits.ownDates} 个日期`);
        const dates = [...card.entered.dates, { term: `own-${randomUUID()}`, title, at }];
        await enter(viewer, card, { ...card.entered, dates }, `添加“${title}”：${formatTime(at)}`);
      }),
    ),

    route(
      saveBidDate,
      ({ viewer, input }) => edit(viewer, input.id, (card) => saveDate(viewer, card, input)),
      async ({ viewer, input }) => readDate(await own(viewer, input.id), input),
    ),

    route(
      saveBidAmount,
      ({ viewer, input: { id, name, amountFen } }) =>
        edit(viewer, id, async (card) => {
          if (name === 'budgetFen' && amountFen === 0)
            throw new Refusal('badInput', '预算须大于 0');
          const said = saidOfAmount(card.proceedings, name);
          const entered = withEntry(card.entered, { term: name, lot: null }, amountFen, said);
          const label = bidAmountLabels[name];
          const action =
            amountFen === null
              ? `${label}不再自填`
              : `把${label}定为 ${formatBidAmount(amountFen)}`;
          await enter(viewer, card, entered, action);
        }),
      async ({ viewer, input }) => amountOf(await own(viewer, input.id), input.name),
    ),
  ];
}
