import type { ExportStatus } from '@tw/contract-exports';
import type { Goods } from '@tw/server-billing';
import type { Viewer } from '@tw/server-platform';

/** The columns that every table of ordered files has. */
export interface FileOrder {
  id: number;
  userId: number;
  title: string;
  status: ExportStatus;
  email: string | null;
  /** What was taken from the allowance, while the file is being made. */
  charge: string | null;
  file: string;
  expiresAt: number | null;
}

export interface News {
  title: string;
  body: string;
}

export interface Made {
  /** The kind's own columns, to store with the outcome. */
  columns: object;
  news: News;
  /** It carries a link and no file, so that only the member who ordered the file can fetch it. */
  mail: News;
}

/** What is particular to one kind of file. `Choice` is what a member buys where the allowance falls short. */
export interface FileKind<Order extends FileOrder, Choice> {
  /** The topics of its messages start with this, and the names of its job and lock with its plural. */
  noun: 'export' | 'report';
  table: string;
  keptDays: number;
  refusals: Record<'missing' | 'tooFrequent' | 'notMade' | 'expired' | 'underWay', string>;
  /** The kind's own columns, to store when an order fails or expires. */
  resets?: Record<'failed' | 'expired', object>;
  find(id: number): Promise<Order | undefined>;
  /** The page on which the file is fetched. */
  pathOf(order: Order): string;
  failure(order: Order): News;
  write(order: Order, viewer: Viewer): Promise<Made>;

  /** Takes all that the order needs, or takes nothing and says what must be bought. */
  take(viewer: Viewer, order: Order): Promise<{ charge: string } | { toBuy: Choice }>;
  /** Gives back what an order did not use of its charge. */
  settle(ended: Order, charge: string): Promise<unknown>;
  addBought(accountId: number, units: number): Promise<unknown>;
  goods: Pick<Goods<Choice, Choice>, 'kind' | 'choice' | 'quote'>;
  /** The order that a purchase was made for, and what it adds to the allowance. */
  purchaseOf(choice: Choice): { id: number; units: number };
}
