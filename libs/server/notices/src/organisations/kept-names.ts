import { distinct } from '@tw/contract';
import type { Matchable } from '@tw/matching';
import type { Repositories } from '../storage/repositories';
import { organisationKey } from './names';

/** A party under a merged name is also found by the name that was kept. */
export async function withKeptNames({ aliases }: Pick<Repositories, 'aliases'>, all: Matchable[]) {
  if (!(await aliases.any())) return all;
  const names = all.flatMap(({ parties }) => parties.map(({ name }) => organisationKey(name)));
  const known = await aliases.byKeys(distinct(names));
  return all.map((notice) => ({
    ...notice,
    parties: notice.parties.flatMap((party) => {
      const alias = known.get(organisationKey(party.name));
      return alias ? [party, { ...party, name: alias.keptName }] : party;
    }),
  }));
}
