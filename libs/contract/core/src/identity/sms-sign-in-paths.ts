import { call } from '../calls/call';
import { smsSignInShape } from './sms-sign-in';

// No browser code imports this file, so that a brand's bundle holds its own path only.

export const bxkcLogin = call({ ...smsSignInShape, path: '/workbench/backend/auth/bxkcLogin' });

export const guoyiLogin = call({
  ...smsSignInShape,
  path: '/workbench/backend/auth/guoyiLogin',
  summary: "Signs in by SMS code, and registers the number with its company's name on first use",
});
