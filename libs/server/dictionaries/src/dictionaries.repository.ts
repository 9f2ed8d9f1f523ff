import type { DictionaryItem } from '@tw/contract';
import type { Db } from './dictionaries.migrations';

type PlacedItem = DictionaryItem & { dictName: string; position: number };

export function createDictionariesRepository(db: Db) {
  return {
    itemsOf: (dictName: string) =>
      db
        .selectFrom('dictionaryItems')
        .select(['id', 'value', 'label', 'position'])
        .where('dictName', '=', dictName)
        .orderBy('position')
        .orderBy('id')
        .execute(),

    find: (id: number) =>
      db
        .selectFrom('dictionaryItems')
        .select(['dictName', 'value', 'label', 'position'])
        .where('id', '=', id)
        .executeTakeFirst(),

    add: (item: PlacedItem) =>
      db.insertInto('dictionaryItems').values(item).returning('id').executeTakeFirstOrThrow(),

    update: ({ id, ...item }: PlacedItem & { id: number }) =>
      db
        .updateTable('dictionaryItems')
        .set(item)
        .where('id', '=', id)
        .returning('id')
        .executeTakeFirst(),

    remove: (id: number) =>
      db
        .deleteFrom('dictionaryItems')
        .where('id', '=', id)
        .returning('dictName')
        .executeTakeFirst(),
  };
}

export type DictionariesRepository = ReturnType<typeof createDictionariesRepository>;
