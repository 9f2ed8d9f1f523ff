import type { DictionaryItem } from '@tw/contract';
import type { Db } from '@tw/server-platform';

export function createDictionariesRepository(db: Db) {
  return {
    itemsOf: (dictName: string) =>
      db
        .selectFrom('dictionaryItems')
        .select(['value', 'label'])
        .where('dictName', '=', dictName)
        .orderBy('position')
        .execute(),

    add: (dictName: string, items: DictionaryItem[]) =>
      db
        .insertInto('dictionaryItems')
        .values(items.map((item, position) => ({ ...item, dictName, position })))
        .execute(),
  };
}
