import { paths } from '@tw/contract';
import type { Viewer } from '@tw/server-platform';
import type { Dependencies } from '../dependencies';
import { subscriptionsOf } from './states';

const latestLookedAt = 1000;

/**
 * A newer reader finds licences among the demands, and a company that has not entered its own is
 * then 待核 on them. A subscription to 资质符合 alone would miss those notices in silence.
 */
export function createLicenceNotice(dependencies: Dependencies) {
  const { membership, messaging, notices, search, stored } = dependencies;

  async function namesAffected(viewer: Viewer) {
    const names: string[] = [];
    const { own } = await subscriptionsOf(dependencies, viewer);
    for (const { name, state, query } of own) {
      if (state !== 'active' || query.fit !== 'eligible') continue;
      const possible = await search.restrict({ ...query, fit: 'possible' }, viewer);
      const { ids } = await search.find(possible, { sort: 'date', limit: latestLookedAt });
      const shown = await notices.summaries(ids, viewer);
      if (shown.some(({ fit }) => fit?.reason === 'licencesUnlisted')) names.push(`「${name}」`);
    }
    return names;
  }

  return async function tellMembers() {
    const userIds = await stored.subscriptions.usersWantingEligible();
    if (userIds.length > 0) await search.catchUp();
    for (const userId of userIds) {
      const viewer = await membership.viewerOfUser(userId);
      const names = viewer ? await namesAffected(viewer) : [];
      if (names.length === 0) continue;
      await messaging.send({
        channel: 'inbox',
        key: `licences-needed:${userId}`,
        topic: 'licences-needed',
        userId,
        title: '请补充登记企业的许可证和资质分项',
        body: `平台现在会核对公告要求的许可证和资质分项。登记并确认之前，这类公告显示为“待核”，只看资质符合的订阅${names.join('')}不会推送它们。`,
        link: paths.company,
      });
    }
  };
}
