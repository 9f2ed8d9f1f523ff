import { z } from 'zod';
import { span } from './notice-facts';

const cell = span.extend({
  colSpan: z.number().int().optional(),
  rowSpan: z.number().int().optional(),
});

/**
 * A body holds no markup, so nothing in it can run: it is plain text, and the stretches of that
 * text that were tables. Tables are in order and do not overlap.
 */
export const noticeBody = z.object({
  text: z.string(),
  tables: z.array(span.extend({ rows: z.array(z.array(cell)) })),
});

export type NoticeBody = z.output<typeof noticeBody>;
