import type { Principal } from '@tw/server-platform';
import type { StaffRole } from '@tw/vocabulary';
import { picturePath } from '../pictures/picture-path';
import type { User } from './users.repository';

export const rolesOf = (user: User) => JSON.parse(user.staffRoles) as StaffRole[];

export const principalFor = (user: User, sessionId: number | null): Principal => ({
  userId: user.id,
  accountId: user.mainAccountId ?? user.id,
  brand: user.brand,
  sessionId,
  staffRoles: rolesOf(user),
  suspended: user.suspended === 1,
});

export const profileFor = (user: User) => ({
  userId: user.id,
  brand: user.brand,
  /** Empty once the account is closed. */
  phone: user.phone ?? '',
  nickName: user.nickName,
  email: user.email,
  avatarPath: user.avatarFile && picturePath(user.avatarFile),
  mainAccountId: user.mainAccountId,
  status: user.status,
  hasPassword: user.passwordHash !== null,
  guideDone: user.guideDone === 1,
  lastVisitDay: user.lastVisitDay,
  createdAt: user.createdAt,
});
