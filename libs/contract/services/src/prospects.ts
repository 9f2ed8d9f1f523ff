import { call } from '@tw/contract';
import { fen, id, instant, noticeQuery } from '@tw/vocabulary';
import { z } from 'zod';

const count = z.number().int();

const prospect = z.object({
  id,
  name: z.string(),
  projects: count,
  /** The sum of the amounts that are known; null where none is. */
  awardFen: fen.nullable(),
  latest: z.object({ id, title: z.string(), publishedAt: instant.nullable() }),
});
export type Prospect = z.output<typeof prospect>;

export const listProspects = call({
  method: 'POST',
  path: '/workbench/api/prospects',
  summary: 'Owners whose awards and contracts have any of these words in their titles',
  access: 'member',
  input: noticeQuery
    .pick({ anyWords: true, regions: true })
    .refine(({ anyWords }) => anyWords.length > 0, '请填写您的产品或业务'),
  output: z.object({
    /** The owners with the most projects. */
    items: z.array(prospect),
    owners: count,
    /** The results within the level's reach, and how many of the newest were read. */
    notices: count,
    noticesRead: count,
    /** The results beyond the level's reach. */
    hidden: count,
  }),
});
