import { instant } from '@tw/vocabulary';
import { z } from 'zod';
import { call } from '../calls/call';

export const getDataFreshness = call({
  method: 'GET',
  path: '/workbench/api/dashboard/freshness',
  summary: 'When the latest notice was stored',
  access: 'member',
  output: z.object({ storedAt: instant.nullable() }),
});
