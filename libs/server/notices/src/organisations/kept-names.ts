import type { Matchable } from '@tw/matching';
import { distinct } from '@tw/vocabulary';
import type { Repositories } from '../storage/repositories';
import { organisationKey } from './names';

/** A party is found by every name that has been merged with its own. */
export async function withKeptNames({ aliases }: Pick<Repositories, 'aliases'>, all: Matchable[]) {
  if (!(await aliases.any())) return all;
  const names = all.flatMap(({ parties }) => parties.map(({ name }) => organisationKey(name)));
  const families = await aliases.families(distinct(names));
  return all.map((notice) => ({
    ...notice,
    parties: notice.parties.flatMap(
      (party) =>
        families.get(organisationKey(party.name))?.map((name) => ({ ...party, name })) ?? party,
    ),
  }));
}
