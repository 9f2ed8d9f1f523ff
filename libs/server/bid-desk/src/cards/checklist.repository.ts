import { isDeepStrictEqual } from 'node:util';
import type { ChecklistItem } from '@tw/contract-bid-desk';
import { forKeys } from '@tw/server-platform';
import type { Db } from '../bid-desk.migrations';

export type ChecklistDraft = Pick<ChecklistItem, 'text' | 'quote'>;

export function createChecklistRepository(db: Db) {
  const ticking = (cardId: number, done: boolean) =>
    db
      .updateTable('bidChecklist')
      .set({ done: Number(done) })
      .where('cardId', '=', cardId);

  async function itemsOf(cardId: number): Promise<ChecklistItem[]> {
    const rows = await db
      .selectFrom('bidChecklist')
      .select(['id', 'text', 'quote', 'done'])
      .where('cardId', '=', cardId)
      .orderBy('id')
      .execute();
    return rows.map((row) => ({ ...row, done: row.done === 1 }));
  }

  const remove = (cardId: number, id: number) =>
    db.deleteFrom('bidChecklist').where('cardId', '=', cardId).where('id', '=', id).execute();

  return {
    of: itemsOf,
    remove,

    /** How far each card's list has been ticked. */
    async progressOf(cardIds: number[]) {
      const rows = await forKeys(cardIds, (some) =>
        db
          .selectFrom('bidChecklist')
          .select(({ fn }) => ['cardId', fn.sum<number>('done').as('done')])
          .select(({ fn }) => fn.countAll<number>().as('total'))
          .where('cardId', 'in', some)
          .groupBy('cardId'),
      );
      const progress = new Map(rows.map(({ cardId, ...counts }) => [cardId, counts]));
      return (cardId: number) => progress.get(cardId) ?? { done: 0, total: 0 };
    },

    add: (cardId: number, items: ChecklistDraft[]) =>
      db
        .insertInto('bidChecklist')
        .values(items.map((item) => ({ ...item, cardId })))
        .execute(),

    /** Drops the items that were drawn only from old terms, and adds those of the new ones unticked. */
    async redraw(cardId: number, before: ChecklistDraft[], after: ChecklistDraft[]) {
      const onlyIn = (some: ChecklistDraft[], others: ChecklistDraft[]) =>
        some.filter((one) => !others.some((other) => isDeepStrictEqual(one, other)));
      const bare = ({ text }: { text: string }) => text.replaceAll(' ', '');
      const outdated = onlyIn(before, after).map(bare);
      for (const item of await itemsOf(cardId))
        if (outdated.includes(bare(item))) await remove(cardId, item.id);
      for (const item of onlyIn(after, before))
        await db
          .insertInto('bidChecklist')
          .values({ ...item, cardId })
          .execute();
    },

    /** False where the card has no such item. */
    tick: async (cardId: number, id: number, done: boolean) =>
      (await ticking(cardId, done).where('id', '=', id).executeTakeFirst()).numUpdatedRows > 0,

    untickAll: (cardId: number) => ticking(cardId, false).execute(),
  };
}
