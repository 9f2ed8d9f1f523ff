/** What the audit log calls each action. */
export const auditActions = {
  'user.add': '新建账号',
  'user.viewed': '查看会员数据',
  'user.freeze': '冻结账号',
  'user.disable': '停用账号',
  'user.unfreeze': '恢复账号',
  'user.close': '注销账号',
  'user.reset-password': '重置密码',
  'user.grant': '赠送等级',
  'user.take-back': '收回赠送',
  'user.invite': '生成邀请链接',
  'user.token': '签发令牌',
  'user.ticket': '生成登录链接',
  'user.sign-out': '强制退出',

  'staff.add': '新建员工',
  'staff.update': '修改员工',
  'staff.reset-password': '重置员工密码',

  'order.confirm-transfer': '确认到账',
  'order.refund': '退款',
  'order.refund-refused': '支付渠道拒绝退款',
  'order.give-back': '自动退回款项',
  'order.issue-invoice': '登记发票',

  'level.update': '修改等级',
  'brand.update': '修改品牌设置',
  'terms.publish': '发布服务条款',
  'job.retry': '重试任务',
  'job.discard': '丢弃任务',

  'menu.add': '新增菜单',
  'menu.update': '修改菜单',
  'menu.move': '调整菜单顺序',
  'menu.remove': '删除菜单',
  'menu.restore': '补回默认菜单',

  'dictionary.add': '新增字典项',
  'dictionary.update': '修改字典项',
  'dictionary.remove': '删除字典项',
  'synonyms.add': '新增同义词',
  'synonyms.update': '修改同义词',
  'synonyms.remove': '删除同义词',

  'notice.correct': '更正公告',
} as const;

export type AuditAction = keyof typeof auditActions;
