import type { StaffRole } from '@tw/vocabulary';

export const staffRoleLabels: Record<StaffRole, string> = {
  admin: '管理员',
  finance: '财务',
  support: '客服',
  dataEditor: '数据编辑',
};

/** The one entry that can bring every other back, and so is never removed. */
export const menuEditorPath = '/office/menus';

export const isStaffPath = (path: string) => path.startsWith('/office/');

/** The members' home page, which staff do not have. */
export const dashboardPath = '/dashboard';
