import {
  addBidCard,
  changeBidCard,
  getBidCard,
  getNoticeBidCards,
  listBidCards,
  listNoticesOnDesk,
  removeBidCard,
} from '@tw/contract-bid-desk';
import { route } from '@tw/server-platform';
import type { Desk } from './desk';
import type { Pipeline } from './pipeline';
import { createViews } from './views';

export function cardRoutes(desk: Desk, pipeline: Pipeline) {
  const views = createViews(desk);
  return [
    route(listBidCards, ({ viewer, input }) => views.list(viewer, input)),
    route(getBidCard, ({ viewer, input }) => views.one(viewer, input.id)),
    route(listNoticesOnDesk, ({ viewer }) => desk.cards.openNoticeIds(viewer.accountId)),
    route(getNoticeBidCards, ({ viewer, input }) => pipeline.optionsFor(viewer, input.noticeId)),
    route(addBidCard, ({ viewer, input }) => pipeline.add(viewer, input)),
    route(
      changeBidCard,
      async ({ viewer, input }) => {
        await pipeline.change(viewer, input);
        return desk.own(viewer, input.id);
      },
      ({ viewer, input }) => pipeline.choicesOn(viewer, input.id),
    ),
    route(removeBidCard, ({ viewer, input }) => pipeline.remove(viewer, input.id)),
  ];
}
