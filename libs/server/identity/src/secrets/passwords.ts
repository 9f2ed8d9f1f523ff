import { randomInt } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';

/** The library's defaults are argon2id with 19 MiB and two passes. */
export const hashPassword = (password: string) => hash(password);

/** Takes as long without a hash as with one, so that timing does not tell who is registered. */
export async function passwordMatches(passwordHash: string | null | undefined, password: string) {
  if (passwordHash) return verify(passwordHash, password);
  await hash(password);
  return false;
}

/** Without the characters that are misread for each other, since it may be passed on by phone. */
const readable = 'abcdefghjkmnpqrstuvwxyz23456789';

export const randomPassword = () =>
  Array.from({ length: 16 }, () => readable[randomInt(readable.length)]).join('');
