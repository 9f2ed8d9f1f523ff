import { startIdentity } from '@tw/server-identity/testing';
import type { StartOptions } from '@tw/server-platform/testing';
import { createBilling } from '../billing';

export async function startBilling(options?: StartOptions) {
  const lower = await startIdentity(options);
  return { ...lower, billing: await lower.mount(createBilling(lower)) };
}
