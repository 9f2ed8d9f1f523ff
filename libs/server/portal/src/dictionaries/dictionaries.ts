import { listDictDetails, selAreaArray } from '@tw/contract';
import { regionTree } from '@tw/notice-reader';
import { route, type Platform } from '@tw/server-platform';
import { defaultDictionaries } from './default-dictionaries';
import { createDictionariesRepository } from './dictionaries.repository';

const areas = () =>
  regionTree.map(({ name, children }) => ({
    name,
    children: children.map((city) => ({ name: city.name })),
  }));

export function createDictionaries(platform: Platform) {
  const repository = createDictionariesRepository(platform.db);

  async function seed() {
    for (const [name, items] of Object.entries(defaultDictionaries)) {
      if ((await repository.itemsOf(name)).length === 0) await repository.add(name, items);
    }
  }

  const routes = [
    route(listDictDetails, async ({ input: { dictName, page, size } }) => {
      const items = await repository.itemsOf(dictName);
      return { total: items.length, items: items.slice((page - 1) * size, page * size) };
    }),
    route(selAreaArray, areas),
  ];

  return { seed, routes };
}
