import { brandDefaults, id, instant } from '@tw/vocabulary';
import { z } from 'zod';
import { call } from '../calls/call';

export const termsVersion = brandDefaults.shape.terms.extend({ version: id, effectiveAt: instant });

export type TermsVersion = z.output<typeof termsVersion>;

export const getTerms = call({
  method: 'GET',
  path: '/workbench/api/terms',
  summary: 'The service terms in force, and those announced to follow them',
  access: 'public',
  output: z.object({ current: termsVersion, upcoming: termsVersion.nullable() }),
});

export const getTermsDue = call({
  method: 'GET',
  path: '/workbench/api/terms/due',
  summary: 'The terms in force, where the member has accepted only earlier ones',
  access: 'member',
  whileSuspended: true,
  output: termsVersion.nullable(),
});

export const acceptTerms = call({
  method: 'POST',
  path: '/workbench/api/terms/acceptances',
  summary: 'Records that the member accepts the terms in force',
  access: 'member',
  whileSuspended: true,
  input: z.object({ version: id }),
});
