import { call } from '../calls/call';

export const logout = call({
  method: 'GET',
  path: '/workbench/backend/auth/logout',
  summary: 'Ends the session',
  access: 'member',
  whileSuspended: true,
});

export const legacyLogout = call({
  method: 'GET',
  path: '/clogout.do',
  summary: "Clears the public site's cookie",
  access: 'public',
});
