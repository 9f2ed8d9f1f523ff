import type { z } from 'zod';
import type { Db } from '../database/own-tables';

/** Small values that belong to the store, such as keys and what the operator has changed. */
export function createSettings(db: Db) {
  const insert = (key: string, value: unknown) =>
    db.insertInto('settings').values({ key, value: JSON.stringify(value) });

  async function get<Schema extends z.ZodType>(
    key: string,
    schema: Schema,
  ): Promise<z.output<Schema> | undefined> {
    const row = await db
      .selectFrom('settings')
      .select('value')
      .where('key', '=', key)
      .executeTakeFirst();
    return row && schema.parse(JSON.parse(row.value));
  }

  /** The stored value, made on first use. Of two processes that race, both get the winner's. */
  async function once<Schema extends z.ZodType>(
    key: string,
    schema: Schema,
    make: () => z.input<Schema> | Promise<z.input<Schema>>,
  ): Promise<z.output<Schema>> {
    const stored = await get(key, schema);
    if (stored !== undefined) return stored;
    await insert(key, await make())
      .onConflict((conflict) => conflict.column('key').doNothing())
      .execute();
    return once(key, schema, make);
  }

  return {
    get,
    once,
    async set(key: string, value: unknown) {
      await insert(key, value)
        .onConflict((conflict) =>
          conflict.column('key').doUpdateSet({ value: JSON.stringify(value) }),
        )
        .execute();
    },
    async remove(key: string) {
      await db.deleteFrom('settings').where('key', '=', key).execute();
    },
  };
}

export type Settings = ReturnType<typeof createSettings>;
