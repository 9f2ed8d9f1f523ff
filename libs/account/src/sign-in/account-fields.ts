export const phoneField = {
  label: '手机号',
  type: 'tel',
  autoComplete: 'username',
  placeholder: '11 位手机号',
} as const;

export const newPasswordField = {
  label: '新密码',
  type: 'password',
  autoComplete: 'new-password',
  hint: '至少 8 位，不能全是数字',
} as const;
