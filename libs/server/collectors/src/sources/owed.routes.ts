import { getOwed, writeOffOwed } from '@tw/contract-intake';
import { Refusal, route } from '@tw/server-platform';
import { wordsOf } from '../problems';
import type { Sources } from './sources';

export function owedRoutes(sources: Sources) {
  const find = async (wanted: string) => (await sources.list()).find(({ name }) => name === wanted);

  async function known(name: string) {
    if (!(await find(name))) throw new Refusal('notFound', '该来源不存在');
    return name;
  }

  return [
    route(getOwed, async ({ input }) => {
      const { pages, lists, days } = await sources.owed(await known(input.name));
      return {
        pages: pages.map((page) => ({
          ...page,
          problem: page.problem && wordsOf(page.problem).zh,
        })),
        lists: lists.map((list) => ({ ...list, problem: wordsOf(list.problem).zh })),
        days,
      };
    }),

    route(
      writeOffOwed,
      async ({ input }) => {
        await sources.writeOff(await known(input.name));
        return null;
      },
      async ({ input }) => {
        const source = await find(input.name);
        return source && { about: source.settings.label, ...source.owed };
      },
    ),
  ];
}
