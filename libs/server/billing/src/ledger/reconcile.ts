import type { BillDifference } from '@tw/contract';
import { inChunks, messageOf, OperatorError, Refusal, type Platform } from '@tw/server-platform';
import { dayMs, startOfShanghaiDay, sumOf } from '@tw/vocabulary';
import { gatewayNames, type BillLine, type Gateway } from '../gateways/gateway';
import type { Merchants } from '../gateways/merchants';
import type { Ledger } from './ledger.repository';

type Entry = Awaited<ReturnType<Ledger['of']>>[number];

const keyOf = ({ orderNo, type }: { orderNo: string; type: string }) => `${orderNo} ${type}`;

/** `ofDay` are the day's entries, and `known` all entries of the orders in either list. */
function compare(bill: BillLine[], ofDay: Entry[], known: Entry[]): BillDifference[] {
  const billed = new Map<string, BillLine>();
  for (const line of bill) {
    const earlierFen = billed.get(keyOf(line))?.amountFen ?? 0;
    billed.set(keyOf(line), { ...line, amountFen: earlierFen + line.amountFen });
  }
  const recorded = new Map(known.map((entry) => [keyOf(entry), entry.amountFen]));
  const differences: BillDifference[] = [];

  for (const { orderNo, type, amountFen: billFen } of billed.values()) {
    const ledgerFen = recorded.get(keyOf({ orderNo, type })) ?? null;
    if (ledgerFen === billFen) continue;
    const problem = ledgerFen === null ? 'not in the ledger' : 'amounts differ';
    differences.push({ orderNo, type, problem, billFen, ledgerFen });
  }

  for (const { orderNo, type, amountFen: ledgerFen } of ofDay) {
    if (type !== 'payment' && type !== 'refund') continue;
    const billFen = billed.get(keyOf({ orderNo, type }))?.amountFen ?? null;
    const has = (other: string) => recorded.has(keyOf({ orderNo, type: other }));
    if (billFen === null)
      differences.push({ orderNo, type, problem: 'not in the bill', billFen, ledgerFen });
    if (!has('grant') && !has('refund'))
      differences.push({ orderNo, type, problem: 'paid but not granted', billFen, ledgerFen });
  }
  return differences;
}

export function createReconciler(platform: Platform, merchants: Merchants, ledger: Ledger) {
  function merchantAccounts() {
    const accounts = new Map<string, { gateway: Gateway; brands: string[] }>();
    for (const brand of platform.brands.ids)
      for (const gateway of Object.values(merchants.of(brand).gateways)) {
        if (!gateway) continue;
        const key = `${gateway.name} ${gateway.merchant}`;
        accounts.set(key, { gateway, brands: [...(accounts.get(key)?.brands ?? []), brand] });
      }
    return [...accounts.values()];
  }

  async function check(gateway: Gateway, brands: string[], day: string) {
    const bill = await gateway.bill(day);
    const isOurs = ({ brand, payType }: Entry) =>
      brands.includes(brand) && payType !== null && gatewayNames[payType] === gateway.name;
    const from = startOfShanghaiDay(day);
    const ofDay = (await ledger.between(from, from + dayMs)).filter(isOurs);
    const known: Entry[] = [];
    for (const chunk of inChunks([...bill, ...ofDay]))
      known.push(...(await ledger.of(chunk.map(({ orderNo }) => orderNo))).filter(isOurs));

    const total = (type: BillLine['type']) =>
      sumOf(bill, (line) => (line.type === type ? line.amountFen : 0));
    return {
      billLines: bill.length,
      paidFen: total('payment'),
      refundedFen: total('refund'),
      differences: compare(bill, ofDay, known),
    };
  }

  /** One report for each merchant account. A bill that cannot be had does not stop the others. */
  function reconcile(accounts: ReturnType<typeof merchantAccounts>, day: string) {
    if (startOfShanghaiDay(day) + dayMs > platform.clock.now())
      throw new Refusal(
        'badInput',
        `${day} 还没有结束，账单尚未生成`,
        `${day} has not ended in Shanghai, so it has no bill yet`,
      );
    return Promise.all(
      accounts.map(async ({ gateway, brands }) => ({
        gateway: gateway.name,
        merchant: gateway.merchant,
        brands,
        ...(await check(gateway, brands, day).catch((error) => ({ failure: messageOf(error) }))),
      })),
    );
  }

  return {
    async ofAll(day: string) {
      const accounts = merchantAccounts();
      if (accounts.length === 0)
        throw new OperatorError('No gateway is configured, so there is no bill to compare with.');
      return reconcile(accounts, day);
    },
    ofBrand: async (brand: string, day: string) =>
      reconcile(
        merchantAccounts().filter(({ brands }) => brands.includes(brand)),
        day,
      ),
  };
}

export type Reconciler = ReturnType<typeof createReconciler>;
