import type { Viewer } from '@tw/server-platform';
import type { z } from 'zod';

interface Quote<Item> {
  title: string;
  /** What the buyer chose, in words: a period, provinces, a number of rows. */
  description: string;
  amountFen: number;
  /** What is owed once the order is paid. It is stored as JSON, so later edits cannot change it. */
  item: Item;
}

export interface Sale<Item> {
  orderNo: string;
  brand: string;
  accountId: number;
  userId: number;
  item: Item;
}

/**
 * Something that can be ordered. `fulfil` and `revoke` run once an order, inside the transaction
 * that writes the ledger, so slow work belongs in a job that they enqueue.
 */
export interface Goods<Choice = unknown, Item = unknown> {
  kind: string;
  /** What a buyer may say. A price is never part of it. */
  choice: z.ZodType<Choice>;
  quote(buyer: Viewer, choice: Choice): Promise<Quote<Item>>;
  /** False once the item has come another way or is gone, so that nobody is asked to pay for it. */
  isDue?(item: Item): Promise<boolean>;
  fulfil(sale: Sale<Item>): Promise<unknown>;
  revoke(sale: Sale<Item>): Promise<unknown>;
}

export function createCatalogue() {
  const onSale = new Map<string, Goods>();
  return {
    add: (goods: Goods) => void onSale.set(goods.kind, goods),
    get(kind: string) {
      const goods = onSale.get(kind);
      if (!goods) throw new Error(`Nothing of the kind "${kind}" is on sale.`);
      return goods;
    },
  };
}
