import type { Call } from '@tw/contract';
import { staffRoles } from '@tw/vocabulary';
import { Refusal } from './refusal';
import { actsAs, type Gate, type Viewer } from './viewer';

/** The one place where a call's `access`, `roles` and `right` are enforced. */
export async function assertAllowed(call: Call, gate: Gate, viewer: Viewer) {
  if (call.access === 'staff' && !actsAs(viewer, ...(call.roles ?? staffRoles)))
    throw new Refusal('forbidden', '没有权限进行此操作');
  if (viewer.suspended && !call.whileSuspended)
    throw new Refusal('forbidden', '子账号已被暂停，请联系主账号');
  if (call.right && !viewer.rights.granted.includes(call.right))
    throw await gate.upgradeRefusal(viewer, call.right);
}

/** Who makes a request, where they may. A public call has no viewer. */
export async function admit(
  call: Call,
  gate: Gate,
  brand: string,
  authorization = '',
): Promise<Viewer | null> {
  if (call.access === 'public') return null;

  const token = authorization.replace(/^Bearer\b/i, '').trim();
  const byKey = call.access === 'key';
  if (!token)
    throw new Refusal('noSession', byKey ? '请在 Authorization 请求头中提供 API 密钥' : '请先登录');
  const viewer = await (byKey ? gate.viewerOfKey(token, brand) : gate.viewerOf(token, brand));
  await assertAllowed(call, gate, viewer);
  return viewer;
}
