import { noticeKinds } from '@tw/contract';

export const kindLabels = Object.fromEntries(
  Object.entries(noticeKinds).map(([kind, { label }]) => [kind, label]),
);
