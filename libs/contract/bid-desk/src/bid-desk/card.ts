import {
  day,
  deadlineLabels,
  doubt,
  fen,
  fit,
  formatMoney,
  id,
  instant,
  nameLots,
  noticeKind,
  shanghaiDay,
  shanghaiMinute,
  startOfShanghaiDay,
} from '@tw/vocabulary';
import { z } from 'zod';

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
  own: '自定日期',
} as const;
export type BidDateName = keyof typeof bidDateLabels;

/** Given for a date or an amount that a member has entered in place of the notices'. */
const overruled = z.object({
  /** What the notices, or the statute, say today. Null where nothing was read. */
  said: z.string().nullable(),
  /** That has changed since the member's entry, and they have not yet chosen. */
  disputed: z.boolean(),
});
export type Overruled = z.output<typeof overruled>;

export const bidDate = z.object({
  name: z.enum(Object.keys(bidDateLabels) as BidDateName[]),
  /** A member's own name for it. */
  title: z.string().optional(),
  /** Given unless it is the date of all the card's lots. */
  lots: z.array(z.string()).optional(),
  /** Given where it is one reading of a doubtful time. */
  doubt: z.object({ reason: doubt.shape.reason, words: z.string().nullable() }).optional(),
  overruled: overruled.optional(),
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

/** The time as it is entered, where midnight stands for the whole day. */
export const instantOfBidDate = ({ at, allDay }: Pick<BidDate, 'at' | 'allDay'>) =>
  allDay ? startOfShanghaiDay(shanghaiDay(at)) : at;

export const nameBidDate = ({ name, title, lots }: Pick<BidDate, 'name' | 'title' | 'lots'>) =>
  `${lots ? `${nameLots(lots)} ` : ''}${title ?? bidDateLabels[name]}`;

/** `（推算）` for a computed date, and `（估计）` where the holidays that it needs are not known. */
export function bidDateMark({ rule, estimate, doubt, overruled }: BidDate) {
  if (overruled) return '（自填）';
  if (doubt) return '（待核）';
  return rule === null ? '' : estimate ? '（估计）' : '（推算）';
}

export const bidAmountLabels = { budgetFen: '预算', depositFen: '保证金' } as const;
export type BidAmountName = keyof typeof bidAmountLabels;
export const bidAmountName = z.enum(Object.keys(bidAmountLabels) as BidAmountName[]);

/** An amount for all the card's lots together. */
export const bidAmount = z.object({
  name: bidAmountName,
  amountFen: fen.nullable(),
  doubts: z.array(doubt),
  overruled: overruled.optional(),
});
export type BidAmount = z.output<typeof bidAmount>;

/** 0 is a deposit that is not asked. */
export const formatBidAmount = (amountFen: number) =>
  amountFen === 0 ? '无要求' : formatMoney(amountFen);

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

/** An open card, with the 项目经理 that it names. */
export const managedBid = z.object({ id, title: z.string(), manager: z.string() });
export type ManagedBid = z.output<typeof managedBid>;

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
  /** When the next lot's bids close, or the last one's closed. Null while that is doubtful. */
  bidsCloseAt: instant.nullable(),
  /** Whether bidding has stopped until further notice, for all of its lots or for some. */
  suspended: z.enum(['all', 'some']).nullable(),
  /** A notice disagrees with something that a member has entered. */
  disputed: z.boolean(),
  /** On today's demands of its lots. */
  fit,
  amended: z.boolean(),
  /** The tender has its result, and the card is still open: a member must say how it ended. */
  unsettled: z.boolean(),
  /** The notice has been taken out of the store; the card keeps what it last said. */
  withdrawn: z.boolean(),
  checked: z.object({ done: z.number().int(), total: z.number().int() }),
  /** What the notice asks for, or a member has entered. */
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
  /** The 项目经理 who is named in the bid, and the company's 建造师 to choose from. */
  manager: z.string().nullable(),
  builders: z.array(z.string()),
  /** The other open cards that name the same manager. */
  otherBids: z.array(managedBid),
  dates: z.array(
    bidDate.extend({
      /** Names it, with `lots`, when a member changes it. */
      term: z.string(),
      key: z.string(),
      /** It matters at this stage, so it is reminded of and is in the calendar. */
      active: z.boolean(),
      remindAt: instant.nullable(),
    }),
  ),
  amounts: z.array(bidAmount),
  /** Empty unless the card is for several. */
  lots: z.array(
    z.object({
      name: z.string(),
      budgetFen: fen.nullable(),
      depositFen: fen.nullable(),
      suspended: z.boolean(),
      fit,
    }),
  ),
  checklist: z.array(checklistItem),
  /** Latest first. */
  journal: z.array(journalEntry),
  team: z.array(colleague),
});
export type BidCard = z.output<typeof bidCard>;
