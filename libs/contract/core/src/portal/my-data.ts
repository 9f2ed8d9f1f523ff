import { rawOutput } from '@tw/vocabulary';
import { call } from '../calls/call';

export const downloadMyData = call({
  method: 'GET',
  path: '/workbench/api/center/my-data',
  summary: 'Everything stored about the member, as a JSON file',
  access: 'member',
  whileSuspended: true,
  output: rawOutput,
});
