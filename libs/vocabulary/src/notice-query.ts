import { z } from 'zod';
import {
  collection,
  industry,
  noticeKind,
  partyRole,
  procurementMethod,
  workType,
} from './notice-terms';
import { factRangeShape } from './range-filters';
import { day, fen } from './shapes';

const word = z.string().trim().min(1).max(100, '关键词不能超过 100 个字');
const words = z.array(word).max(100, '关键词不能超过 100 个').default([]);
const names = z.array(z.string().trim().min(1).max(100)).max(500).default([]);
const scope = z.enum(['title', 'full']);

/**
 * `possible` leaves out only the notices judged 资质不符, and `eligible` the unknown ones too.
 * `biddable` keeps the open calls that are 可投.
 */
const fitFilter = z.enum(['possible', 'eligible', 'biddable']);
export type FitFilter = z.output<typeof fitFilter>;

/** Which notices are meant. Search, subscriptions, export and analysis all take this; an empty list means any. */
export const noticeQuery = z.object({
  collection: collection.default('notice'),
  /** All of these. */
  keywords: words,
  /** At least one of these. */
  anyWords: words,
  /** None of these. */
  notWords: words,
  /** Phrases inside which a keyword does not count: 市政府 for 市政. */
  ignoredPhrases: words,
  /** Where `keywords` and `anyWords` are looked for. */
  scope: scope.default('full'),
  /** Where `notWords` are looked for. */
  notScope: scope.default('title'),
  /** Each is a province (江苏省), a city (江苏省/南京市) or a county (江苏省/南京市/江宁区). */
  regions: names,
  kinds: z.array(noticeKind).max(20).default([]),
  workTypes: z.array(workType).max(20).default([]),
  methods: z.array(procurementMethod).max(20).default([]),
  industries: z.array(industry).max(50).default([]),
  /** Names of required qualifications, any of which will do. */
  qualifications: names,
  /** Whether the member's company holds them. */
  fit: fitFilter.optional(),
  /** The result of an approval, or the stage of a proposed project. */
  stages: names,
  /** The matter of an approval, or the type of a proposed project. */
  projectTypes: names,
  /** Organisations by name, any of which will do. */
  parties: z
    .array(z.object({ role: partyRole, name: z.string().trim().min(1).max(200) }))
    .max(100)
    .default([]),
  publishedFrom: day.optional(),
  publishedTo: day.optional(),
  /** Bounds on the sum awarded, else the budget or investment. */
  minAmountFen: fen.optional(),
  maxAmountFen: fen.optional(),
  includeUnknownAmount: z.boolean().default(true),
  ...factRangeShape,
  /** Whether bids are still taken. A call for bids with no known deadline counts as open. */
  status: z.enum(['open', 'closed']).optional(),
});

export type NoticeQuery = z.output<typeof noticeQuery>;
export type NoticeQueryInput = z.input<typeof noticeQuery>;
