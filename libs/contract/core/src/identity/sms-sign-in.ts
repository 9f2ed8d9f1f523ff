import { id, mobileNumber } from '@tw/vocabulary';
import { z } from 'zod';
import { call } from '../calls/call';
import { companyName, newPassword, numberClaim, smsCode } from './fields';
import { captchaAnswer, newSession } from './sign-in';

export const smsCodeSent = z.object({
  /** A demo sends nothing, and shows the code. */
  demoCode: z.string().nullable(),
});

export const sendSignInCode = call({
  method: 'POST',
  path: '/workbench/backend/auth/sms-code',
  summary: 'Sends a code for signing in or for a reset, whether or not the number is registered',
  access: 'public',
  input: z.object({ phone: mobileNumber, purpose: z.enum(['signIn', 'reset']), ...captchaAnswer }),
  output: smsCodeSent,
});

/** Without its path, which is the brand's `smsSignInPath`. */
export const smsSignInShape = {
  method: 'POST',
  summary: 'Signs in by SMS code, and registers the number on first use',
  access: 'public',
  input: z.object({
    phone: mobileNumber,
    smsCode,
    /** The version of the terms that the person accepts; needed on first use. */
    termsVersion: id.optional(),
    companyName: companyName.optional(),
    claim: numberClaim.optional(),
  }),
  output: newSession,
} as const;

export const resetPassword = call({
  method: 'POST',
  path: '/workbench/backend/auth/reset-password',
  summary: 'Sets a new password by SMS code, and ends every session and key',
  access: 'public',
  input: z.object({ phone: mobileNumber, smsCode, password: newPassword }),
});
