import { call, noticeSummary } from '@tw/contract';
import { day, id, noticeQuery } from '@tw/vocabulary';
import { z } from 'zod';
import { marketBasis } from '../market/figures';

const count = z.number().int();

export const deadlineHorizonDays = 14;
export const trendWeeks = 12;

const choice = z.object({ id, name: z.string() });

export const listDeadlinesAhead = call({
  method: 'GET',
  path: '/workbench/api/dashboard/deadlines',
  summary: 'The nearest deadlines among starred notices and subscription matches',
  access: 'member',
  output: z.array(noticeSummary),
});

export const listRivalWins = call({
  method: 'GET',
  path: '/workbench/api/dashboard/rival-wins',
  summary: 'The latest wins of the firms that the member monitors as rivals',
  access: 'member',
  right: 'monitors',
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
