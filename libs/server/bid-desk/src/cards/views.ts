import {
  bidStage,
  instantOfBidDate,
  type BidCard,
  type BidCardSummary,
  type BidStage,
  type listBidCards,
} from '@tw/contract-bid-desk';
import { pageAmong, type Viewer } from '@tw/server-platform';
import type { z } from 'zod';
import { nextReminder } from '../dates/reminder-times';
import { nextDateOf, scheduleOf, type ScheduledDate } from '../dates/schedule';
import { depositsOf } from '../deposits/deposit-state';
import { amountOf, amountsOf } from './amounts';
import { fitOf } from './card-fit';
import { managedBidsAmong } from './managed-bids';
import { isOpen, type Card } from './card';
import { stepsOf } from './proceedings';
import type { Desk } from './desk';

type Listing = z.output<typeof listBidCards.input>;
type Order = (a: BidCardSummary, b: BidCardSummary) => number;

const nextAt = ({ nextDate }: BidCardSummary) => nextDate?.at ?? Number.MAX_SAFE_INTEGER;
const rank = ({ stage }: BidCardSummary) => bidStage.options.indexOf(stage);
const byDate: Order = (a, b) => nextAt(a) - nextAt(b) || b.id - a.id;
const orders: Record<Listing['sort'], Order> = {
  date: byDate,
  stage: (a, b) => rank(a) - rank(b) || byDate(a, b),
};

function closeOfBids(schedule: ScheduledDate[], now: number) {
  const named = (wanted: string) => schedule.filter(({ name }) => name === wanted);
  const closes = named('bids').length > 0 ? named('bids') : named('opening');
  const close = closes.find(({ at }) => at > now) ?? closes.at(-1);
  return close && !close.doubt ? instantOfBidDate(close) : null;
}

function suspensionOf({ proceedings: { lots, decided } }: Card) {
  const waiting = decided ? 0 : lots.filter(({ suspended }) => suspended).length;
  return waiting === 0 ? null : waiting === lots.length ? 'all' : 'some';
}

/** Cards as members see them. Dates and the states of deposits follow from today, and are never stored. */
export function createViews(desk: Desk) {
  const { platform, notices, cards, checklist, journal, holidays, team } = desk;

  async function summariserOf(viewer: Viewer, shown: Card[]) {
    const bidder = await notices.bidderOf(viewer);
    const [now, days] = [platform.clock.now(), await holidays.workingDays()];
    const progressOf = await checklist.progressOf(shown.map(({ id }) => id));
    const named = team.directory();

    async function summarise(card: Card): Promise<BidCardSummary> {
      const { id, lot, stage, proceedings } = card;
      const { title, round, buyer, withdrawn } = proceedings;
      const schedule = scheduleOf(card, days);
      return {
        ...{ id, lot, stage, title, round, buyer, withdrawn },
        budgetFen: amountOf(card, 'budgetFen').amountFen,
        owner: await named(card.ownerId),
        nextDate: nextDateOf(schedule, now),
        bidsCloseAt: closeOfBids(schedule, now),
        suspended: suspensionOf(card),
        disputed: [...schedule, ...amountsOf(card)].some(({ overruled }) => overruled?.disputed),
        fit: fitOf(proceedings, bidder, now),
        amended: stepsOf(proceedings, round, 'amendment').length > 0,
        unsettled: proceedings.decided && isOpen(card),
        checked: progressOf(id),
        depositAskedFen: amountOf(card, 'depositFen').amountFen,
        deposits: depositsOf(card, days, now),
      };
    }
    return { now, days, bidder, named, summarise };
  }

  async function list(viewer: Viewer, { view, sort, ownerId, page, size }: Listing) {
    const all = await cards.ofAccount(viewer.accountId);
    const owned = all.filter((card) => ownerId === undefined || card.ownerId === ownerId);
    const shown = owned.filter((card) => isOpen(card) === (view === 'open'));
    const { summarise } = await summariserOf(viewer, shown);
    const rows = (await Promise.all(shown.map(summarise))).sort(orders[sort]);

    const counts = {} as Record<BidStage, number>;
    for (const stage of bidStage.options)
      counts[stage] = owned.filter((card) => card.stage === stage).length;
    return {
      ...pageAmong(rows, { page, size }),
      counts,
      team: await team.of(viewer),
    };
  }

  async function one(viewer: Viewer, id: number): Promise<BidCard> {
    const card = await desk.own(viewer, id);
    const { now, days, bidder, named, summarise } = await summariserOf(viewer, [card]);
    const { lots } = card.proceedings;
    const entries = (await journal.of(id)).map(async ({ authorId, assigneeId, ...entry }) => ({
      ...entry,
      author: authorId === null ? null : await named(authorId),
      assignee: assigneeId === null ? null : await named(assigneeId),
    }));
    return {
      journal: await Promise.all(entries),
      ...(await summarise(card)),
      notice: card.proceedings.call,
      regime: card.regime,
      manager: card.manager,
      builders: bidder.standing.people.flatMap(({ name, builder }) =>
        builder.length > 0 ? name : [],
      ),
      otherBids: managedBidsAmong(
        isOpen(card) ? await cards.withManager(viewer.accountId) : [],
      ).filter((other) => other.id !== id && other.manager === card.manager),
      dates: scheduleOf(card, days).map((date) => ({
        ...date,
        remindAt: nextReminder([date], days, now),
      })),
      amounts: amountsOf(card),
      lots: (lots.length > 1 ? lots : []).map((lot) => ({
        ...lot,
        name: lot.name ?? '',
        suspended: !!lot.suspended,
        fit: fitOf({ ...card.proceedings, lots: [lot] }, bidder, now),
      })),
      checklist: await checklist.of(id),
      team: await team.of(viewer),
    };
  }

  return { list, one };
}
