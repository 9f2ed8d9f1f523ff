import { call, forAdministrators } from '@tw/contract';
import { id, instant, page, paging } from '@tw/vocabulary';
import { z } from 'zod';

const jobs = '/workbench/backend/jobs';

const failingJob = z.object({
  id,
  name: z.string(),
  attempts: z.number().int(),
  runAt: instant,
  /** When it gave up; null while it will run again at `runAt`. */
  failedAt: instant.nullable(),
  lastError: z.string().nullable(),
});
export type FailingJob = z.output<typeof failingJob>;

export const listFailingJobs = call({
  ...forAdministrators,
  method: 'GET',
  path: jobs,
  summary: 'Jobs whose last run failed, newest first',
  input: z.object(paging),
  output: page(failingJob),
});

export const retryJob = call({
  ...forAdministrators,
  method: 'POST',
  path: `${jobs}/{id}/retry`,
  audit: 'job.retry',
  summary: 'Runs a failing job now, with all its attempts anew',
  input: z.object({ id }),
});
