import { deserialize, serialize } from 'node:v8';
import { sql } from 'kysely';
import type { Db } from '../insight.migrations';
import { blockOf, idsOf, type Block } from './block';

/** Raise it when a block's layout or the rules of forecasts change, and all is derived again. */
const rulesVersion = 4;

export function createBlocksRepository(db: Db) {
  return {
    touch: (blocks: number[]) =>
      db
        .insertInto('insightBlocks')
        .values(blocks.map((block) => ({ block, version: 1 })))
        .onConflict((conflict) =>
          conflict.column('block').doUpdateSet({ version: sql`insight_blocks.version + 1` }),
        )
        .execute(),

    /** A block's stamp changes with its notices. New ids change it at once, ahead of their job. */
    async stamps(newestId: number) {
      const rows = await db.selectFrom('insightBlocks').selectAll().execute();
      const known = new Map(rows.map((row) => [row.block, row]));
      const lastBlock = rows.reduce((last, { block }) => Math.max(last, block), blockOf(newestId));
      return Array.from({ length: lastBlock + 1 }, (_, block) => {
        const { version = 0, derivedStamp } = known.get(block) ?? {};
        const stamp = `${rulesVersion} ${version} ${Math.min(newestId, idsOf(block).last)}`;
        return { block, stamp, derived: stamp === derivedStamp };
      });
    },

    /** Its packed copy, where that is current. It is many times quicker to read than the records. */
    async load(block: number, stamp: string) {
      const row = await db
        .selectFrom('insightPackedBlocks')
        .select('packed')
        .where((eb) => eb.and({ block, stamp }))
        .executeTakeFirst();
      return row && (deserialize(row.packed) as Block);
    },

    async save(block: number, stamp: string, content: Block) {
      const packed = serialize(content);
      await db
        .insertInto('insightPackedBlocks')
        .values({ block, stamp, packed })
        .onConflict((conflict) => conflict.column('block').doUpdateSet({ stamp, packed }))
        .execute();
      await db
        .insertInto('insightBlocks')
        .values({ block, version: 0, derivedStamp: stamp })
        .onConflict((conflict) => conflict.column('block').doUpdateSet({ derivedStamp: stamp }))
        .execute();
    },
  };
}
