import {
  getEnterpriseFilter,
  getOrganisation,
  listOrganisationHistory,
  listOrganisationRelations,
  listOrganisations,
  type RelatedOrganisations,
} from '@tw/contract-insight';
import { route } from '@tw/server-platform';
import type { UpToSearch } from '@tw/server-search';
import { reachOf } from '../reach';
import { headToHead } from './contests';
import type { Directory } from './directory';
import { noticesBehind } from './history';
import type { Profiles } from './profiles';

export function organisationRoutes(
  { platform, identity, notices }: UpToSearch,
  directory: Directory,
  profiles: Profiles,
) {
  const { clock } = platform;
  const { organisations } = notices;

  return [
    route(getEnterpriseFilter, ({ viewer }) => directory.options(reachOf(viewer, clock.now()))),

    route(listOrganisations, ({ input, viewer }) =>
      directory.list(input, reachOf(viewer, clock.now())),
    ),

    route(getOrganisation, async ({ input, viewer }) => {
      const dossier = await profiles.open(input, viewer);
      const myCompany = (await identity.companyOf(viewer.accountId)).name;
      const mine = myCompany ? await organisations.byName(myCompany) : undefined;
      return {
        ...(await profiles.of(dossier)),
        myCompany,
        headToHead: mine ? { ...mine, ...headToHead(dossier, mine.id) } : null,
      };
    }),

    route(listOrganisationRelations, async ({ input, viewer }) => {
      const related: RelatedOrganisations[] = [];
      for (const id of new Set([input.id, ...input.expanded])) {
        const dossier = await profiles.open({ id }, viewer);
        related.push({
          id,
          name: dossier.name,
          ...(await profiles.relations(dossier, input.each)),
        });
      }
      return related;
    }),

    route(listOrganisationHistory, async ({ input, viewer }) => {
      const { page, size, other } = input;
      const dossier = await profiles.open(input, viewer);
      const ids = noticesBehind(dossier, input);
      return {
        name: dossier.name,
        other: (other ? await organisations.byId(other) : null) ?? null,
        truncated: dossier.truncated,
        total: ids.length,
        items: await notices.summaries(ids.slice((page - 1) * size, page * size), viewer),
      };
    }),
  ];
}
