import type { Platform } from '@tw/server-platform';
import type { NoticeIndex, Seal } from '../notice-index/notice-index';
import type { Tables } from '../search.migrations';

/** Raised when an index must hold more of each notice, so that an older one is rebuilt. */
const shape = 2;

/**
 * The store and the index each keep a seal, and every write moves both on: the index's first. An
 * index that is new, half built, an older copy or another store's then fails to match the store.
 */
export function createSeals({ restores, tables }: Platform, index: NoticeIndex) {
  const db = tables<Tables>();
  // A backup holds the seal of an index that has gone on without it.
  const inThisLife = (id: string) => `${id}.${restores.at(-1)?.at ?? 0}.${shape}`;

  async function compare() {
    const stored = await db.selectFrom('indexSeal').selectAll().executeTakeFirstOrThrow();
    const held = await index.seal();
    const isWhole = held
      ? held.id === inThisLife(stored.id) && held.version >= stored.version
      : stored.version === 0;
    return { id: stored.id, isWhole };
  }

  return {
    compare,
    inThisLife,

    /** After a write under this version. An index that has fallen behind stays behind. */
    async advance(version: number) {
      const { id, isWhole } = await compare();
      if (isWhole) await index.write({ version, put: [], remove: [], sealId: inThisLife(id) });
      await db
        .updateTable('indexSeal')
        .set({ version })
        .where('id', '=', id)
        .where('version', '<', version)
        .execute();
      return isWhole;
    },

    /** From now on, only an index with this seal is whole. */
    expect: async (seal: Seal) => void (await db.updateTable('indexSeal').set(seal).execute()),
  };
}
