import { noticeKinds } from '@tw/vocabulary';

export const kindLabels = Object.fromEntries(
  Object.entries(noticeKinds).map(([kind, { label }]) => [kind, label]),
);
