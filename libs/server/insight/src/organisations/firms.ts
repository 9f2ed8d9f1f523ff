import type { Notices } from '@tw/server-notices';
import type { Platform, Viewer } from '@tw/server-platform';
import { reachOf } from '../reach';
import { dealsOf } from './deals';
import type { Directory } from './directory';
import { latestFirst } from './dossier';
import type { Profiles } from './profiles';

const maxNames = 8;
const maxRivals = 5;

/** The little of the analysis that any member may see, to set up their own company. */
export const createFirms = (
  { clock }: Platform,
  { organisations }: Notices,
  directory: Directory,
  profiles: Profiles,
) => ({
  async named(name: string, viewer: Viewer) {
    const filter = { name, sort: 'wins', page: 1, size: maxNames } as const;
    const { items } = await directory.list(filter, reachOf(viewer, clock.now()));
    return items.map((one) => one.name);
  },

  async recordOf(name: string, viewer: Viewer) {
    const found = await organisations.byName(name);
    if (!found) return undefined;
    const dossier = await profiles.open({ id: found.id }, viewer);
    const { items } = await profiles.relations(dossier, maxRivals);
    return {
      ...found,
      wins: dealsOf(dossier, 'winner')
        .sort((a, b) => latestFirst(a.notice, b.notice))
        .map(({ notice, fen, winner, region, industry }) => ({
          noticeId: notice.id,
          fen,
          shared: winner.length > 1,
          region,
          industry,
        })),
      rivals: items.filter(({ relation }) => relation === 'rival'),
    };
  },
});
