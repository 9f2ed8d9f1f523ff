import { call } from '@tw/contract';
import { rawOutput } from '@tw/vocabulary';
import { z } from 'zod';

const address = {
  path: '/workbench/api/bid-desk/calendar-address',
  access: 'member',
  right: 'bidDesk',
} as const;

export const getBidCalendarAddress = call({
  ...address,
  method: 'GET',
  summary: "The member's private iCalendar address, if one has been made",
  output: z.object({ url: z.string().nullable() }),
});

export const resetBidCalendarAddress = call({
  ...address,
  method: 'POST',
  summary: 'Makes a new iCalendar address; the last one stops working',
  output: z.object({ url: z.string() }),
});

export const getBidCalendar = call({
  method: 'GET',
  path: '/workbench/api/bid-desk/calendar/{token}/bids.ics',
  summary: "The dates of the company's cards as iCalendar; the token is the only credential",
  access: 'public',
  input: z.object({ token: z.string().max(100) }),
  output: rawOutput,
});
