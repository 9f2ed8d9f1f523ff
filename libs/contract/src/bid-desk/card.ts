import { z } from 'zod';
import { day, fen, id, instant } from '../core/shapes';
import { deadlineLabels, noticeKind, type NoticeKind } from '../vocabulary/notice-terms';
import { shanghaiDay, shanghaiMinute } from '../vocabulary/shanghai-time';

export const bidStageLabels = {
  watching: '关注中',
  deciding: '评估中',
  preparing: '编制标书',
  submitted: '已投标',
  won: '已中标',
  lost: '未中标',
  dropped: '放弃或废标',
} as const;
export type BidStage = keyof typeof bidStageLabels;
export const bidStage = z.enum(Object.keys(bidStageLabels) as BidStage[]);

export const openBidStages: BidStage[] = ['watching', 'deciding', 'preparing', 'submitted'];
export const closedBidStages: BidStage[] = ['won', 'lost', 'dropped'];

/** An amendment stands in for a call that was never collected. */
export const biddableKinds: NoticeKind[] = ['tender', 'prequalification', 'amendment'];

/** The body of law from which a card's statutory dates are computed. */
export const bidRegimeLabels = { tendering: '招标投标法', procurement: '政府采购法' } as const;
export type BidRegime = keyof typeof bidRegimeLabels;
export const bidRegime = z.enum(Object.keys(bidRegimeLabels) as BidRegime[]);

export const bidDateLabels = {
  ...deadlineLabels,
  documentsObjection: '招标文件异议截止',
  candidatesObjection: '评标结果异议截止',
  documentsChallenge: '采购文件质疑截止',
  resultChallenge: '中标结果质疑截止',
  depositReturn: '保证金退还期限',
} as const;
export type BidDateName = keyof typeof bidDateLabels;

export const bidDate = z.object({
  name: z.enum(Object.keys(bidDateLabels) as BidDateName[]),
  /** The last moment of the day, where `allDay`. */
  at: instant,
  allDay: z.boolean(),
  /** How it was computed; null for a date that a notice or a member states. */
  rule: z.string().nullable(),
  /** It counts working days in a year whose holidays are not known. */
  estimate: z.boolean(),
});
export type BidDate = z.output<typeof bidDate>;

/** `2026-03-05 14:30`, or the day alone. */
export const formatBidDate = ({ at, allDay }: Pick<BidDate, 'at' | 'allDay'>) =>
  allDay ? shanghaiDay(at) : shanghaiMinute(at);

/** `（推算）` for a computed date, and `（估计）` where the holidays that it needs are not known. */
export const bidDateMark = ({ rule, estimate }: BidDate) =>
  rule === null ? '' : estimate ? '（估计）' : '（推算）';

export const depositFormLabels = { cash: '转账或现金', guarantee: '保函或保单' } as const;

export const depositStateLabels = {
  overdue: '逾期未退',
  due: '待退还',
  paid: '已缴纳',
  guaranteed: '保函担保',
  returned: '已退还',
} as const;
export type DepositState = keyof typeof depositStateLabels;

/** What a member records of a deposit. */
export const depositRecord = z.object({
  /** Each round of a tender takes its own deposit. */
  round: z.number().int().min(1).max(100),
  amountFen: fen.min(1, '请填写保证金金额').max(1e11, '保证金不能超过 10 亿元'),
  form: z.enum(['cash', 'guarantee']),
  paidOn: day,
  /** The day that the tender documents set for its return, which stands before the statutory one. */
  agreedReturnOn: day.nullable().default(null),
  returnedOn: day.nullable().default(null),
});
export type DepositRecord = z.output<typeof depositRecord>;

export const bidDeposit = depositRecord.extend({
  state: z.enum(Object.keys(depositStateLabels) as DepositState[]),
  /** Null until there is a result to count from. */
  returnBy: bidDate.nullable(),
});
export type BidDeposit = z.output<typeof bidDeposit>;

/** Cash that has not come back. */
export const isTiedUp = ({ form, returnedOn }: DepositRecord) =>
  form === 'cash' && returnedOn === null;

export const colleague = z.object({ userId: id, name: z.string() });
export type Colleague = z.output<typeof colleague>;

/** A card as one row of the pipeline. */
export const bidCardSummary = z.object({
  id,
  title: z.string(),
  lot: z.string().nullable(),
  round: z.number().int(),
  buyer: z.string().nullable(),
  budgetFen: fen.nullable(),
  stage: bidStage,
  owner: colleague,
  /** The next date that matters at this stage. */
  nextDate: bidDate.nullable(),
  bidsCloseAt: instant.nullable(),
  amended: z.boolean(),
  /** The tender has its result, and the card is still open: a member must say how it ended. */
  unsettled: z.boolean(),
  /** The notice has been taken out of the store; the card keeps what it last said. */
  withdrawn: z.boolean(),
  checked: z.object({ done: z.number().int(), total: z.number().int() }),
  /** What the notice asks for. */
  depositAskedFen: fen.nullable(),
  deposits: z.array(bidDeposit),
});
export type BidCardSummary = z.output<typeof bidCardSummary>;

export const checklistItem = z.object({
  id,
  text: z.string(),
  /** The notice's own words. */
  quote: z.string().nullable(),
  done: z.boolean(),
});
export type ChecklistItem = z.output<typeof checklistItem>;

export const journalEntry = z.object({
  id,
  at: instant,
  /** A member's note, a member's action, or news from a notice. */
  kind: z.enum(['note', 'action', 'news']),
  text: z.string(),
  author: colleague.nullable(),
  assignee: colleague.nullable(),
  noticeId: id.nullable(),
});
export type JournalEntry = z.output<typeof journalEntry>;

export const bidCard = bidCardSummary.extend({
  /** The latest call. */
  notice: z.object({ id, kind: noticeKind }),
  regime: bidRegime.nullable(),
  dates: z.array(
    bidDate.extend({
      /** It matters at this stage, so it is reminded of and is in the calendar. */
      active: z.boolean(),
      remindAt: instant.nullable(),
    }),
  ),
  checklist: z.array(checklistItem),
  /** Latest first. */
  journal: z.array(journalEntry),
  team: z.array(colleague),
});
export type BidCard = z.output<typeof bidCard>;

export const bidPipelinePath = '/bidDesk/pipeline';
export const bidCardPath = (cardId: number) => `${bidPipelinePath}/${cardId}`;
