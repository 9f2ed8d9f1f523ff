import { id, page, paging } from '@tw/vocabulary';
import { z } from 'zod';
import { call } from '../calls/call';

const dictionaryItem = z.object({ value: z.string(), label: z.string() });
export type DictionaryItem = z.output<typeof dictionaryItem>;

export const listDictDetails = call({
  method: 'GET',
  path: '/workbench/backend/dictDetail',
  summary: 'The items of one dictionary',
  access: 'member',
  input: z.object({
    dictName: z.string().min(1).max(100),
    page: paging.page,
    size: z.number().int().min(1).max(9999).default(9999),
  }),
  output: page(dictionaryItem.extend({ id, position: z.number().int() })),
});

export const selAreaArray = call({
  method: 'GET',
  path: '/workbench/common/selAreaArray',
  summary: 'The provinces with their cities and counties, by full name',
  access: 'member',
  output: z.array(
    z.object({
      name: z.string(),
      children: z.array(z.object({ name: z.string(), counties: z.array(z.string()) })),
    }),
  ),
});
