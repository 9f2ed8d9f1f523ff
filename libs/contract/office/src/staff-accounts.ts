import { call, edit, forAdministrators, nickName } from '@tw/contract';
import { day, id, mobileNumber, staffRoles } from '@tw/vocabulary';
import { z } from 'zod';
import { byUserId, newCredentials } from './fields';

const staff = '/workbench/backend/staff';
const roles = z.array(z.enum(staffRoles)).min(1, '请至少选择一个角色').max(staffRoles.length);

const staffAccount = z.object({
  userId: id,
  phone: z.string(),
  nickName: z.string().nullable(),
  roles,
  active: z.boolean(),
  lastVisitDay: day.nullable(),
});
export type StaffAccount = z.output<typeof staffAccount>;

export const listStaff = call({
  ...forAdministrators,
  method: 'GET',
  path: staff,
  summary: "The brand's staff",
  output: z.array(staffAccount),
});

export const addStaff = call({
  ...forAdministrators,
  method: 'POST',
  path: staff,
  audit: 'staff.add',
  summary: 'Makes a staff account with a random password',
  input: z.object({ phone: mobileNumber, nickName, roles }),
  output: newCredentials,
});

export const updateStaff = edit({
  ...forAdministrators,
  method: 'PUT',
  path: `${staff}/{userId}`,
  audit: 'staff.update',
  summary: "Changes a staff account's name and roles, or stops it; one administrator must remain",
  input: byUserId.extend({ nickName, roles, active: z.boolean() }),
  merges: { lists: { roles: String } },
});

export const resetStaffPassword = call({
  ...forAdministrators,
  method: 'POST',
  path: `${staff}/{userId}/password`,
  audit: 'staff.reset-password',
  summary: "Gives a colleague's account a random password, and ends its sessions",
  input: byUserId,
  output: newCredentials,
});

export const removeStaff = call({
  ...forAdministrators,
  method: 'DELETE',
  path: `${staff}/{userId}`,
  audit: 'staff.remove',
  summary: 'Closes a staff account; one administrator must remain',
  input: byUserId,
});
