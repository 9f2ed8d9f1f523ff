import { firstAdministratorName } from '@tw/contract';
import type { Brand } from '@tw/server-platform';
import { isAdministrator } from '../accounts/last-administrator';
import type { Parts } from '../parts';
import { hashPassword, randomPassword } from '../secrets/passwords';

/** Makes an administrator for a real store's brand that has none, and gives the line that says so. */
export async function addFirstAdministrator({ platform, users, accounts }: Parts, { id }: Brand) {
  const isNeeded = async () =>
    !(await users.staffOf(id)).some(isAdministrator) &&
    !(await users.withPhone(id, firstAdministratorName));
  if (platform.demo || !(await isNeeded())) return undefined;

  const password = randomPassword();
  const passwordHash = await hashPassword(password);
  return platform.exclusively(`administrators.${id}`, async () => {
    if (!(await isNeeded())) return undefined;
    await accounts.register(
      {
        brand: id,
        phone: firstAdministratorName,
        nickName: '管理员',
        staffRoles: ['admin'],
        passwordIssued: 1,
      },
      passwordHash,
    );
    return `  Administrator: ${firstAdministratorName}, password ${password} (shown only this once)`;
  });
}
