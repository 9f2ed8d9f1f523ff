import {
  addSynonymGroup,
  listSynonymGroups,
  removeSynonymGroup,
  updateSynonymGroup,
} from '@tw/contract-office';
import { normalise } from '@tw/matching';
import { pageAmong, Refusal, route, type Platform } from '@tw/server-platform';
import type { SynonymsRepository } from './synonyms.repository';

function distinct(words: string[]) {
  const kept = new Map(words.map((word) => [normalise(word), word]));
  kept.delete('');
  if (kept.size < 2) throw new Refusal('badInput', '一组至少要有两个不同的词');
  return [...kept.values()];
}

export function synonymEditorRoutes({ exclusively }: Platform, synonyms: SynonymsRepository) {
  async function remove(id: number) {
    if (!(await synonyms.removeGroup(id))) throw new Refusal('notFound', '这组同义词已被删除');
  }

  async function stored({ input }: { input: { id: number } }) {
    const words = await synonyms.wordsOf(input.id);
    return words.length > 0 ? { about: words[0], words } : undefined;
  }

  return [
    route(listSynonymGroups, async ({ input }) =>
      pageAmong(await synonyms.groupsHolding(input.search), input),
    ),

    route(addSynonymGroup, ({ input }) =>
      exclusively('synonyms', async () => {
        const id = await synonyms.nextGroupNo();
        await synonyms.addGroup(id, distinct(input.words));
        return { id };
      }),
    ),

    route(
      updateSynonymGroup,
      ({ input: { id, words } }) =>
        exclusively('synonyms', async () => {
          await remove(id);
          await synonyms.addGroup(id, distinct(words));
        }),
      stored,
    ),

    route(removeSynonymGroup, ({ input }) => remove(input.id), stored),
  ];
}
