import { call, noticeSummary } from '@tw/contract';
import { day, fen, id, industry, noticeQuery, page, paging } from '@tw/vocabulary';
import { z } from 'zod';

export const forecastSourceLabels = {
  intention: '采购意向',
  approval: '项目获批',
  contract: '合同到期',
} as const;

export type ForecastSource = keyof typeof forecastSourceLabels;
export const forecastSource = z.enum(Object.keys(forecastSourceLabels) as ForecastSource[]);

/** `overdue` is past its window with no call for bids in the store. */
export const forecastStatusLabels = {
  ahead: '待招标',
  overdue: '已过窗口',
  tendered: '已招标',
} as const;

export type ForecastStatus = keyof typeof forecastStatusLabels;
export const forecastStatus = z.enum(Object.keys(forecastStatusLabels) as ForecastStatus[]);

/** Where a window comes from: a date in the notice, a contract's term, or a rule of thumb. */
export const forecastBasisLabels = {
  stated: '公告载明',
  term: '按服务期推算',
  assumed: '经验估计',
} as const;

export type ForecastBasis = keyof typeof forecastBasisLabels;

/** Rules of thumb, in days from the notice or from the end of the contract. */
export const forecastWindowDays: Record<ForecastSource, { from: number; to: number }> = {
  intention: { from: 0, to: 90 },
  approval: { from: 30, to: 365 },
  contract: { from: -90, to: 30 },
};

/** A window that opens later than this is not listed yet. */
export const forecastHorizonDays = 365;

const forecast = z.object({
  /** That of the notice that it starts from. */
  id,
  source: forecastSource,
  status: forecastStatus,
  title: z.string(),
  province: z.string().nullable(),
  city: z.string().nullable(),
  industry: industry.nullable(),
  buyer: z.string().nullable(),
  /** The budget, the investment, or the sum last awarded. */
  amountFen: fen.nullable(),
  /** When the call for bids is expected. Both days are included. */
  from: day,
  to: day,
  basis: z.enum(Object.keys(forecastBasisLabels) as ForecastBasis[]),
  /** The words of a notice that the window rests on. */
  quote: z.string().nullable(),
  contractEndsOn: day.nullable(),
});
export type Forecast = z.output<typeof forecast>;

export const forecastFilter = z.object({
  /** Any part of the title or the buyer's name. */
  keyword: z.string().trim().min(1).max(100, '关键词不能超过 100 个字').optional(),
  source: forecastSource.optional(),
  status: forecastStatus.default('ahead'),
  regions: noticeQuery.shape.regions,
  industry: industry.optional(),
  ...paging,
});
export type ForecastFilter = z.output<typeof forecastFilter>;

export const listForecasts = call({
  method: 'GET',
  path: '/workbench/common/getProjectForecastList',
  summary: 'Intentions and approvals not yet tendered, and service contracts about to end',
  access: 'member',
  right: 'forecasts',
  input: forecastFilter,
  output: page(forecast),
});

export const getForecast = call({
  method: 'GET',
  path: '/workbench/api/forecasts/{id}',
  summary: 'A forecast with the notices that it rests on, and the one that fulfilled it',
  access: 'member',
  right: 'forecasts',
  input: z.object({ id }),
  output: forecast.extend({ evidence: z.array(noticeSummary), followedBy: z.array(noticeSummary) }),
});
