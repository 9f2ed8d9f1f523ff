import { createHash, randomBytes } from 'node:crypto';

export const newToken = () => randomBytes(32).toString('base64url');

/** A token is random enough that a fast hash cannot be searched backwards. */
export const digest = (token: string) => createHash('sha256').update(token).digest('hex');
