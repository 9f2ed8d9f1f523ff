import type { LabelField } from '@tw/matching';

/** Letters and digits alone, so that FTS5 takes it as one token and no label can hold its syntax. */
export const tagToken = (field: LabelField, label: string) =>
  field + Buffer.from(label).toString('hex');

export const tagsExpression = (field: LabelField, labels: string[]) =>
  labels.map((label) => tagToken(field, label)).join(' OR ');
