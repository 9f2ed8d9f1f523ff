import type { Brand, Client } from '@tw/server-platform';

/** It only tells the public site to offer the workbench in place of sign-in, and grants nothing. */
const nameFor = ({ id }: Brand) => `${id}-signed-in`;

export const siteCookie = (brand: Brand, lifeSeconds: number) =>
  `${nameFor(brand)}=1; Max-Age=${lifeSeconds}; Path=/; HttpOnly; SameSite=Lax`;

export const hasSiteCookie = (brand: Brand, { headers }: Client) =>
  (headers.cookie ?? '').split(/; */).includes(`${nameFor(brand)}=1`);
