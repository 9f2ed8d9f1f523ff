import { messageOf, type Check, type Finding } from '@tw/server-platform';
import { withProduct, withStoreAsItIs } from '../cli/with-product';
import { addressChecks } from './address-checks';
import { storeChecks } from './store-checks';

export interface NamedFinding extends Finding {
  name: string;
}

const faultOf = (name: string, error: unknown): NamedFinding => ({
  name,
  status: 'fault',
  detail: messageOf(error),
});

async function findingOf({ name, run }: Check): Promise<NamedFinding> {
  try {
    return { name, ...(await run()) };
  } catch (error) {
    return faultOf(name, error);
  }
}

export async function examine(): Promise<NamedFinding[]> {
  try {
    const steps = await withStoreAsItIs(({ platform, modules }) =>
      platform.pendingUpgrade(modules),
    );
    if (steps.length > 0) {
      const detail = `An older version wrote it. Any other command but \`backup\` upgrades it (${steps.join(', ')}); run \`doctor\` again then.`;
      return [{ name: 'store', status: 'warning', detail }];
    }
    return await withProduct(async (product) => {
      const { platform } = product;
      const checks = [...storeChecks(product), ...addressChecks(platform), ...platform.checks()];
      return Promise.all(checks.map(findingOf));
    });
  } catch (error) {
    // Every lib reads its settings when the store is opened, so a wrong one ends up here.
    return [faultOf('start', error)];
  }
}
