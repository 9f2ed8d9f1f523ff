import { listFalseFriends } from '@tw/contract';
import {
  addFalseFriends,
  listFalseFriendEntries,
  removeFalseFriends,
  updateFalseFriends,
} from '@tw/contract-office';
import { normalise } from '@tw/matching';
import { pageAmong, Refusal, route } from '@tw/server-platform';
import { distinct } from '@tw/vocabulary';
import type { FalseFriendsRepository } from './false-friends.repository';

/** A phrase that does not hold the word, or is the word, would be shown as ignored and do nothing. */
function checked(word: string, phrases: string[]) {
  const sought = normalise(word);
  const odd = phrases.find(
    (phrase) => normalise(phrase) === sought || !normalise(phrase).includes(sought),
  );
  if (odd) throw new Refusal('badInput', `短语“${odd}”须包含“${word}”，并且比它长`);
  return distinct(phrases);
}

export function falseFriendRoutes(dictionary: FalseFriendsRepository) {
  async function stored({ input }: { input: { id: number } }) {
    const entry = (await dictionary.all()).find(({ id }) => id === input.id);
    return entry && { about: entry.word, phrases: entry.phrases };
  }

  async function wordOf(input: { id: number }) {
    const entry = await stored({ input });
    if (!entry) throw new Refusal('notFound', '这个关键词已被删除');
    return entry.about;
  }

  return [
    route(listFalseFriends, () => dictionary.all()),

    route(listFalseFriendEntries, async ({ input }) => {
      const found = (await dictionary.all()).filter(({ phrases }) =>
        phrases.some((phrase) => normalise(phrase).includes(normalise(input.search))),
      );
      return pageAmong(found, input);
    }),

    route(addFalseFriends, async ({ input: { word, phrases } }) => {
      const added = await dictionary.add({ word, phrases: checked(word, phrases) });
      if (!added) throw new Refusal('badInput', `已有“${word}”，请编辑那一条`);
      return added;
    }),

    route(
      updateFalseFriends,
      async ({ input }) =>
        dictionary.setPhrases(input.id, checked(await wordOf(input), input.phrases)),
      stored,
    ),

    route(
      removeFalseFriends,
      async ({ input }) => {
        await wordOf(input);
        await dictionary.remove(input.id);
      },
      stored,
    ),
  ];
}
