import { Refusal, type Principal } from '@tw/server-platform';
import type { Parts } from '../parts';
import { passwordMatches } from '../secrets/passwords';
import type { CodeUse } from '../secrets/sms-codes';

/** A session alone is not enough to take an account over: a change asks who the member is again. */
export function createProofs({ users, smsCodes, attempts }: Parts) {
  /** A code for a new number, or where none is given, for the member's own. */
  async function codeUse({ userId, brand }: Principal, newPhone?: string): Promise<CodeUse> {
    if (newPhone) return { brand, phone: newPhone, purpose: 'newPhone' };
    return { brand, phone: (await users.get(userId)).phone ?? '', purpose: 'proof' };
  }

  async function checkPassword({ userId }: Principal, password: string) {
    await attempts.spend('passwordByUser', userId);
    const { passwordHash } = await users.get(userId);
    if (!(await passwordMatches(passwordHash, password)))
      throw new Refusal('badInput', '当前密码不正确');
    await attempts.forgive('passwordByUser', userId);
  }

  async function demand(viewer: Principal, proof: { password?: string; proofCode?: string }) {
    if (proof.password) return checkPassword(viewer, proof.password);
    if (!proof.proofCode) throw new Refusal('badInput', '请输入当前密码或短信验证码以确认身份');
    const use = await codeUse(viewer);
    await smsCodes.check(use, proof.proofCode);
    return smsCodes.useUp(use);
  }

  return { codeUse, checkPassword, demand };
}
