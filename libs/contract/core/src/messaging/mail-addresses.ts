import { rawOutput } from '@tw/vocabulary';
import { z } from 'zod';
import { call } from '../calls/call';

const confirming = {
  path: '/workbench/api/mail/confirm/{token}',
  access: 'public',
  input: z.object({ token: z.string().max(100) }),
  output: rawOutput,
} as const;

export const showMailConfirmation = call({
  ...confirming,
  method: 'GET',
  summary: 'The page on which an address is confirmed; it changes nothing, since scanners open it',
});

export const confirmMailAddress = call({
  ...confirming,
  method: 'POST',
  rawBody: true,
  summary: 'Agree that an account may send mail to an address, which only its reader can do',
});
