import { Refusal, type Migration } from '@tw/server-platform';
import { fullRegions } from '@tw/server-search';
import { distinct } from '@tw/vocabulary';
import type { Kysely } from 'kysely';

/** A place that does not exist stays, since a query without regions would match the whole country. */
function inFull(region: string) {
  try {
    return fullRegions([region]);
  } catch (error) {
    if (error instanceof Refusal) return [region];
    throw error;
  }
}

/** A stored 浙江 matches no notice, and becomes 浙江省. */
export const writeRegionsInFull: Migration['up'] = async (tools) => {
  const db = tools.db as Kysely<{ subscriptions: { id: number; query: string } }>;
  for (const row of await db.selectFrom('subscriptions').select(['id', 'query']).execute()) {
    const stored = JSON.parse(row.query) as { regions?: string[] };
    const regions = stored.regions && distinct(stored.regions.flatMap(inFull));
    const query = JSON.stringify({ ...stored, regions });
    if (query !== row.query)
      await db.updateTable('subscriptions').set({ query }).where('id', '=', row.id).execute();
  }
};
