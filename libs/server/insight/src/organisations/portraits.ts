import type { Notices } from '@tw/server-notices';
import type { Viewer } from '@tw/server-platform';
import { titled } from '../titles';
import { counterpartsIn, dealsOf } from './deals';
import type { Profiles, Wanted } from './profiles';

const closestOfEach = 10;
const latestDeals = 15;

/** All that a report says of an organisation: its profile, closest relations and latest deals. */
export const createPortraits =
  (profiles: Profiles, notices: Notices) => async (wanted: Wanted, viewer: Viewer | null) => {
    const dossier = await profiles.open(wanted, viewer);
    const profile = await profiles.of(dossier);
    const latest = profile.sides
      .flatMap(({ side }) => dealsOf(dossier, side).map((deal) => ({ side, deal })))
      .sort((a, b) => (b.deal.notice.publishedAt ?? 0) - (a.deal.notice.publishedAt ?? 0))
      .slice(0, latestDeals);
    const counterparts = latest.flatMap(({ side, deal }) => counterpartsIn(deal, side));
    const names = await profiles.namesOf(counterparts.map(({ id }) => id));
    return {
      profile,
      relations: (await profiles.relations(dossier, closestOfEach)).items,
      deals: await titled(
        notices,
        latest.map(({ side, deal }) => ({
          side,
          noticeId: deal.notice.id,
          publishedAt: deal.notice.publishedAt,
          counterparts: counterpartsIn(deal, side).map(({ id }) => names.get(id) ?? ''),
          fen: deal.fen,
          shared: deal.winner.length > 1,
        })),
        viewer,
      ),
    };
  };

export type Portrait = Awaited<ReturnType<ReturnType<typeof createPortraits>>>;
