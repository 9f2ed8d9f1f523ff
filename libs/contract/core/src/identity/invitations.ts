import { id } from '@tw/vocabulary';
import { z } from 'zod';
import { call } from '../calls/call';
import { newPassword, numberClaim, oneTimeTicket, smsCode } from './fields';
import { newSession } from './sign-in';
import { smsCodeSent } from './sms-sign-in';

const invitation = z.object({ ticket: oneTimeTicket });

export const previewInvitation = call({
  method: 'POST',
  path: '/workbench/backend/auth/invitation',
  summary: 'What an invitation link offers',
  access: 'public',
  input: invitation,
  output: z.object({
    phone: z.string(),
    kind: z.enum(['newAccount', 'subAccount', 'newPassword', 'ownPassword']),
    companyName: z.string().nullable(),
    needsSmsCode: z.boolean(),
  }),
});

export const sendInvitationCode = call({
  method: 'POST',
  path: '/workbench/backend/auth/invitation/sms-code',
  summary: 'Sends a code to the invited number',
  access: 'public',
  input: invitation,
  output: smsCodeSent,
});

export const acceptInvitation = call({
  method: 'POST',
  path: '/workbench/backend/auth/invitation/accept',
  summary: 'Sets a password, accepts the terms and signs in',
  access: 'public',
  input: invitation.extend({
    password: newPassword,
    termsVersion: id,
    smsCode: smsCode.optional(),
    claim: numberClaim.optional(),
  }),
  output: newSession,
});
