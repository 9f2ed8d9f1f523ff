import { hash } from 'node:crypto';

/** 132 bits that stand for a value in an index, however long the value is. */
export const hashOf = (value: unknown) =>
  hash('sha256', typeof value === 'string' ? value : JSON.stringify(value), 'base64url').slice(
    0,
    22,
  );
