import {
  findOrganisationsToMerge,
  listOrganisationAliases,
  mergeOrganisations,
  partOrganisations,
} from '@tw/contract-curation';
import { Refusal, route, sliceOf } from '@tw/server-platform';
import type { Writer } from '../writing/writer';
import { regroupOrganisation } from './regrouping';

export function mergeRoutes({ platform, repositories: { organisations, aliases }, lock }: Writer) {
  const { clock, jobs } = platform;

  /** A merged organisation keeps its row until a job has moved its notices. */
  async function unmerged(id: number) {
    const found = await organisations.find(id);
    if (!found || (await aliases.byKeys([found.key])).size > 0)
      throw new Refusal('notFound', '该企业不存在或已被合并，请重新查找');
    return found;
  }

  const nameOf = async (id: number) => (await organisations.find(id))?.name;

  return [
    route(findOrganisationsToMerge, ({ input }) =>
      organisations.search(input.name, sliceOf(input)),
    ),
    route(listOrganisationAliases, ({ input }) => aliases.list(sliceOf(input))),

    route(
      mergeOrganisations,
      ({ input: { id, keptId, reason } }) =>
        lock.hold(async () => {
          if (id === keptId) throw new Refusal('badInput', '请选择另一家企业作为保留的一家');
          const { key, name } = await unmerged(id);
          const { key: keptKey, name: keptName } = await unmerged(keptId);
          await aliases.add({ key, name, keptKey, keptName, reason, at: clock.now() });
          for (const each of [keptId, id]) await jobs.enqueue(regroupOrganisation, each);
        }),
      async ({ input }) => ({ about: `${await nameOf(input.id)} → ${await nameOf(input.keptId)}` }),
    ),

    route(
      partOrganisations,
      ({ input }) =>
        lock.hold(async () => {
          const alias = await aliases.remove(input.id);
          if (!alias) throw new Refusal('notFound', '该合并记录不存在');
          const kept = await organisations.withKey(alias.keptKey);
          if (kept) await jobs.enqueue(regroupOrganisation, kept.id);
        }),
      ({ input }) => aliases.find(input.id),
    ),
  ];
}
