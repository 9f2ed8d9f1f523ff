import { rights } from '@tw/vocabulary';
import type { Db } from '../membership.migrations';
import { defaultLevels } from './default-levels';
import type { Level } from './level';

const parsed = <Row extends { rights: string }>(row: Row) => ({
  ...row,
  rights: rights.parse(JSON.parse(row.rights)),
});

export function createLevelsRepository(db: Db) {
  const levels = db
    .selectFrom('levels')
    .select(['id', 'rank', 'name', 'priceFen', 'timeRange', 'unit', 'rights']);

  /** The registered user first, then upwards. */
  async function of(brand: string): Promise<[Level, ...Level[]]> {
    const rows = await levels.where('brand', '=', brand).orderBy('rank').execute();
    const [base, ...paid] = rows.map(parsed);
    if (!base) throw new Error(`The brand ${brand} has no levels.`);
    return [base, ...paid];
  }

  return {
    of,
    get: async (id: number): Promise<Level> =>
      parsed(await levels.where('id', '=', id).executeTakeFirstOrThrow()),
    update: (brand: string, { id, ...level }: Omit<Level, 'rank'>) =>
      db
        .updateTable('levels')
        .set({ ...level, rights: JSON.stringify(level.rights) })
        .where((eb) => eb.and({ id, brand }))
        .returning('id')
        .executeTakeFirst(),
    /** An insert that conflicts still uses up ids, and opening a store should write nothing. */
    async seed(brand: string) {
      const held = await db.selectFrom('levels').select('id').where('brand', '=', brand).execute();
      if (held.length >= defaultLevels.length) return;
      await db
        .insertInto('levels')
        .values(
          defaultLevels.map((level) => ({ ...level, brand, rights: JSON.stringify(level.rights) })),
        )
        .onConflict((conflict) => conflict.columns(['brand', 'rank']).doNothing())
        .execute();
    },
  };
}

export type LevelsRepository = ReturnType<typeof createLevelsRepository>;
