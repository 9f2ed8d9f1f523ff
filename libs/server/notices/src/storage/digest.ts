import { createHash } from 'node:crypto';

/** 132 bits that stand for a value in an index, however long the value is. */
export const digest = (value: unknown) =>
  createHash('sha256')
    .update(typeof value === 'string' ? value : JSON.stringify(value))
    .digest('base64url')
    .slice(0, 22);
