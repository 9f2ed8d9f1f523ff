import { call, edit } from '@tw/contract';
import { fen, id, instant, lot, page, paging, requiredLine } from '@tw/vocabulary';
import { z } from 'zod';
import { bidAmountName, bidCard, bidCardSummary, bidRegime, bidStage, colleague } from './card';

export const bidDeskLimits = {
  cards: 2000,
  checklistItems: 50,
  itemLength: 100,
  ownDates: 30,
  titleLength: 30,
  notes: 200,
  noteLength: 1000,
} as const;

const desk = { access: 'member', right: 'bidDesk' } as const;
const cards = '/workbench/api/bid-desk/cards';

export const listBidCards = call({
  ...desk,
  method: 'GET',
  path: cards,
  summary: "The company's open or closed cards, with the number at each stage",
  input: z.object({
    view: z.enum(['open', 'closed']).default('open'),
    /** By stage and then by date, or by the next date alone. */
    sort: z.enum(['stage', 'date']).default('stage'),
    ownerId: id.optional(),
    ...paging,
  }),
  output: page(bidCardSummary).extend({
    counts: z.record(bidStage, z.number().int()),
    team: z.array(colleague),
  }),
});

export const getNoticeBidCards = call({
  ...desk,
  method: 'GET',
  path: '/workbench/api/bid-desk/notices/{noticeId}',
  summary: "Whether a notice can be bid for, its lots, and the company's cards that follow it",
  input: z.object({ noticeId: id }),
  output: z.object({
    biddable: z.boolean(),
    lots: z.array(lot),
    cards: z.array(bidCardSummary.pick({ id: true, lot: true, stage: true })),
  }),
});

export const listNoticesOnDesk = call({
  ...desk,
  method: 'GET',
  path: '/workbench/api/bid-desk/notices',
  summary: "The notices that the company's open cards follow",
  output: z.array(id),
});

export const addBidCard = call({
  ...desk,
  method: 'POST',
  path: cards,
  summary:
    'Adds a tender, or one lot of it, to the pipeline; gives the card that exists, if one does',
  input: z.object({ noticeId: id, lot: z.string().max(300).nullable().default(null) }),
  output: z.object({ id }),
});

export const getBidCard = call({
  ...desk,
  method: 'GET',
  path: `${cards}/{id}`,
  summary: 'A card with its dates, checklist, deposits and journal',
  input: z.object({ id }),
  output: bidCard,
});

export const changeBidCard = edit({
  ...desk,
  method: 'PUT',
  path: `${cards}/{id}`,
  summary: 'Changes the stage, the owner (who is told), the manager or the law that applies',
  input: z.object({
    id,
    stage: bidStage.optional(),
    ownerId: id.optional(),
    regime: bidRegime.nullable().optional(),
    manager: requiredLine('项目经理', 30).nullable().optional(),
  }),
  merges: { labels: { stage: '阶段', ownerId: '负责人', regime: '适用法规', manager: '项目经理' } },
  output: z.object({ stage: bidStage }),
});

export const removeBidCard = call({
  ...desk,
  method: 'DELETE',
  path: `${cards}/{id}`,
  summary: 'Deletes a card whose deposits are back; for its owner or the main account',
  input: z.object({ id }),
});

const wrongYear = '日期的年份不正确';
/** Midnight in Shanghai stands for the whole day. */
const at = instant.min(Date.UTC(2000, 0), wrongYear).max(Date.UTC(2100, 0), wrongYear);
const title = requiredLine('事项', bidDeskLimits.titleLength);

export const addBidDate = call({
  ...desk,
  method: 'POST',
  path: `${cards}/{id}/dates`,
  summary: "Adds a date of the member's own, which is reminded of like the others",
  input: z.object({ id, title, at }),
});

export const saveBidDate = edit({
  ...desk,
  method: 'PUT',
  path: `${cards}/{id}/dates/{term}`,
  summary:
    "Sets one of a card's dates. Null goes back to the notices', or deletes a date of one's own",
  input: z.object({
    id,
    term: z.string().max(60),
    /** All of the card's lots, where none is given. */
    lots: z.array(z.string().max(300)).max(500).optional(),
    title: title.optional(),
    at: at.nullable(),
  }),
  merges: { labels: { term: '日期', at: '时间', title: '事项' }, besides: ['lots'] },
});

export const saveBidAmount = edit({
  ...desk,
  method: 'PUT',
  path: `${cards}/{id}/amounts/{name}`,
  summary: "Sets a card's budget or the deposit that is asked. Null goes back to the notices'",
  input: z.object({
    id,
    name: bidAmountName,
    amountFen: fen.max(1e14, '金额不能超过 1 万亿元').nullable(),
  }),
});

export const addChecklistItem = call({
  ...desk,
  method: 'POST',
  path: `${cards}/{id}/checklist`,
  summary: "Adds an item to a card's checklist",
  input: z.object({ id, text: requiredLine('事项', bidDeskLimits.itemLength) }),
});

export const tickChecklistItem = call({
  ...desk,
  method: 'PUT',
  path: `${cards}/{id}/checklist/{itemId}`,
  summary: 'Marks an item of the checklist as done, or as not done',
  input: z.object({ id, itemId: id, done: z.boolean() }),
});

export const removeChecklistItem = call({
  ...desk,
  method: 'DELETE',
  path: `${cards}/{id}/checklist/{itemId}`,
  summary: 'Removes an item of the checklist',
  input: z.object({ id, itemId: id }),
});

export const addBidNote = call({
  ...desk,
  method: 'POST',
  path: `${cards}/{id}/notes`,
  summary: "Adds a note to a card's journal",
  input: z.object({ id, text: requiredLine('备注', bidDeskLimits.noteLength) }),
});

export const removeBidNote = call({
  ...desk,
  method: 'DELETE',
  path: `${cards}/{id}/notes/{noteId}`,
  summary: "Deletes one of the member's own notes",
  input: z.object({ id, noteId: id }),
});
