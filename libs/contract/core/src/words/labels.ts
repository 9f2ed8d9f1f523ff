import type { StaffRole } from '@tw/vocabulary';

// The audit log and clashing edits name these too, so they lie below their subjects' calls.

export const accountStatusLabels = {
  active: '正常',
  frozen: '已冻结',
  disabled: '已停用',
  closed: '已注销',
} as const;

export const depositFormLabels = { cash: '转账或现金', guarantee: '保函或保单' } as const;

export const serviceNames = {
  bidWriting: '标书代写',
  qualification: '资质代办',
  consultation: '专家咨询',
  clients: '客户推荐',
  advertising: '广告投放',
  training: '培训课程',
} as const;

export const requestStatusLabels = {
  submitted: '待受理',
  accepted: '办理中',
  delivered: '已交付',
  declined: '已谢绝',
  cancelled: '已撤销',
} as const;

export const staffRoleLabels: Record<StaffRole, string> = {
  admin: '管理员',
  finance: '财务',
  support: '客服',
  dataEditor: '数据编辑',
};
