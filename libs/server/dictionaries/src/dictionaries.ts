import { listDictDetails, selAreaArray } from '@tw/contract';
import { regionTree } from '@tw/notice-reader';
import { pageAmong, route, type Platform } from '@tw/server-platform';
import { defaultDictionaries } from './default-dictionaries';
import { dictionariesMigrations } from './dictionaries.migrations';
import { createDictionariesRepository } from './dictionaries.repository';
import { dictionaryEditorRoutes } from './dictionary-editor.routes';

const areas = () =>
  regionTree.map(({ name, children }) => ({
    name,
    children: children.map((city) => ({
      name: city.name,
      counties: city.children.map((county) => county.name),
    })),
  }));

export function createDictionaries({ platform }: { platform: Platform }) {
  const repository = createDictionariesRepository(platform.tables());

  async function seed() {
    for (const [dictName, items] of Object.entries(defaultDictionaries)) {
      if ((await repository.itemsOf(dictName)).length > 0) continue;
      for (const [index, item] of items.entries())
        await repository.add({ ...item, dictName, position: (index + 1) * 10 });
    }
  }

  const routes = [
    route(listDictDetails, async ({ input }) =>
      pageAmong(await repository.itemsOf(input.dictName), input),
    ),
    route(selAreaArray, areas),
    ...dictionaryEditorRoutes(platform, repository),
  ];

  return {
    migrations: dictionariesMigrations,
    routes,
    prepare: () => platform.exclusively('dictionaries.seed', seed),
  };
}
