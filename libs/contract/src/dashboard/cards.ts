import { z } from 'zod';
import { call } from '../core/call';
import { day, id, instant, noInput } from '../core/shapes';
import { marketBasis } from '../market/figures';
import { noticeSummary } from '../notices/summary';
import { noticeQuery } from '../vocabulary/notice-query';

const count = z.number().int();

export const deadlineHorizonDays = 14;
export const trendWeeks = 12;

const choice = z.object({ id, name: z.string() });

export const getDataFreshness = call({
  method: 'GET',
  path: '/workbench/api/dashboard/freshness',
  summary: 'When the latest notice was stored',
  access: 'member',
  input: noInput,
  output: z.object({ storedAt: instant.nullable() }),
});

export const listDeadlinesAhead = call({
  method: 'GET',
  path: '/workbench/api/dashboard/deadlines',
  summary: 'The nearest deadlines among starred notices and subscription matches',
  access: 'member',
  input: noInput,
  output: z.array(noticeSummary),
});

export const listRivalWins = call({
  method: 'GET',
  path: '/workbench/api/dashboard/rival-wins',
  summary: 'The latest wins of the firms that the member monitors as rivals',
  access: 'member',
  right: 'monitors',
  input: noInput,
  output: z.object({ rivals: count, items: z.array(noticeSummary) }),
});

export const getMyMarketTrend = call({
  method: 'GET',
  path: '/workbench/api/dashboard/trend',
  summary: 'Notices a week for one bidding subscription, or for all notices where there is none',
  access: 'member',
  input: z.object({ subscriptionId: id.optional() }),
  output: z.object({
    choices: z.array(choice),
    chosen: choice.nullable(),
    query: noticeQuery,
    basis: marketBasis,
    weeks: z.array(z.object({ from: day, to: day, notices: count })),
  }),
});
