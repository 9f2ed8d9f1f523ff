import type { Check } from '@tw/server-platform';
import type { Books } from './books';

export const troubleCheck = ({ orders }: Books): Check => ({
  name: 'paid orders',
  async run() {
    const { total, items } = await orders.page({ troubled: true }, { page: 1, size: 5 });
    if (total === 0) return { status: 'ok', detail: 'No grant or refund is stuck.' };
    const numbers = items.map(({ orderNo }) => orderNo).join(', ');
    return { status: 'fault', detail: `${total} stuck: see "orders show" for ${numbers}.` };
  },
});
