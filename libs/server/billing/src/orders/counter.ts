import type { UpToIdentity } from '@tw/server-identity';
import { createBooks } from './books';
import { createOrderNews } from './order-news';
import { createOrderViews } from './order-views';
import { createRefunds } from './refunds';
import { createUnpaidOrders } from './unpaid-orders';

/** What everything that handles an order works with. */
export function createCounter({ platform, messaging, identity }: UpToIdentity) {
  const books = createBooks(platform, identity);
  const news = createOrderNews(books, messaging);
  const refunds = createRefunds(books, news);
  return {
    books,
    news,
    refunds,
    views: createOrderViews(books),
    unpaid: createUnpaidOrders(books),
  };
}

export type Counter = ReturnType<typeof createCounter>;
