import { id, mobileNumber, plainMobile } from '@tw/vocabulary';
import { z } from 'zod';
import { call } from '../calls/call';
import { givenPassword, oneTimeTicket } from './fields';

/** It has the shape of a mobile number and can be nobody's, so no SMS code opens the account. */
export const firstAdministratorName = '10000000000';

export const accountName = z
  .string()
  .overwrite(plainMobile)
  .refine(
    (name) => name === firstAdministratorName || mobileNumber.safeParse(name).success,
    '请输入正确的 11 位手机号',
  );

export const newSession = z.object({ token: z.string() });

/** `uuid` names a captcha, and `code` answers it. */
export const captchaAnswer = {
  uuid: z.string().min(1, '验证码尚未加载，请点击图片刷新').max(100),
  code: z.string().trim().min(1, '请输入验证码').max(10, '验证码不正确'),
};

export const getCaptcha = call({
  method: 'GET',
  path: '/workbench/backend/auth/captcha',
  summary: 'A captcha, good for one try within five minutes',
  access: 'public',
  output: z.object({ uuid: z.string(), image: z.string(), demoAnswer: z.string().nullable() }),
});

export const getSignInOptions = call({
  method: 'GET',
  path: '/workbench/backend/auth/options',
  summary: 'Whether SMS codes can be sent, and the accounts that a demo offers',
  access: 'public',
  output: z.object({
    sms: z.boolean(),
    demoAccounts: z.array(z.object({ userId: id, label: z.string() })),
  }),
});

/** The `data` of a sign-in refused because staff issued the password: an invitation to set one's own. */
export const passwordToChange = z.object({ ticket: oneTimeTicket });

export const passwordSignIn = call({
  method: 'POST',
  path: '/workbench/backend/auth/login',
  summary: 'Signs a member or staff in by password',
  access: 'public',
  input: z.object({ username: accountName, password: givenPassword, ...captchaAnswer }),
  output: newSession,
});

export const demoSignIn = call({
  method: 'POST',
  path: '/workbench/backend/auth/demo',
  summary: 'Signs in to an account that the demo offers; refused outside a demo',
  access: 'public',
  input: z.object({ userId: id }),
  output: newSession,
});

export const ticketSignIn = call({
  method: 'POST',
  path: '/workbench/backend/auth/ticket',
  summary: 'Exchanges an admin ticket for a session, once and within 60 seconds',
  access: 'public',
  input: z.object({ ticket: oneTimeTicket }),
  output: newSession,
});
