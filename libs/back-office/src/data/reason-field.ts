export const reasonField = {
  name: 'reason',
  label: '原因',
  kind: 'lines',
  required: true,
  maxLength: 500,
} as const;
