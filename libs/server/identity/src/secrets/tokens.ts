import { hash, randomBytes } from 'node:crypto';

export const newToken = () => randomBytes(32).toString('base64url');

/** A token is random enough that a fast hash cannot be searched backwards. */
export const hashOf = (token: string) => hash('sha256', token);
