import { messageOf, type Check, type Finding } from '@tw/server-platform';
import type { Merchants } from './merchants';

/** Asking for an order that does not exist tries the address and both sides' keys, and moves no money. */
const noSuchOrder = 'DOCTOR000000';

async function examine({ payTypes, gateways }: ReturnType<Merchants['of']>): Promise<Finding> {
  if (payTypes.length === 0)
    return {
      status: 'off',
      detail: 'Nothing can be bought: set the WECHAT_PAY, ALIPAY or TRANSFER settings.',
    };
  for (const gateway of Object.values(gateways).filter((open) => open !== undefined)) {
    try {
      await gateway.query(noSuchOrder);
    } catch (error) {
      return {
        status: 'fault',
        detail: `The ${gateway.name} gateway did not answer a query (${messageOf(error)}).`,
      };
    }
  }
  return { status: 'ok', detail: `Takes ${payTypes.join(', ')}.` };
}

export const merchantChecks = (brands: readonly string[], merchants: Merchants): Check[] =>
  brands.map((brand) => ({ name: `payment (${brand})`, run: () => examine(merchants.of(brand)) }));
