import { upgradeMessage } from '@tw/contract';
import { Refusal, type Principal, type Viewer } from '@tw/server-platform';
import { right, type Limit, type Right, type Rights } from '@tw/vocabulary';
import type { Parts } from '../parts';
import { inUse } from '../periods/schedule';
import { wayToUnlock, type LockedNotice } from './way-to-unlock';

/** The level's rights inside its provinces, the registered user's outside. Unknown is inside. */
export const rightsIn = (viewer: Viewer, province: string | null): Rights =>
  province === null || (viewer.provinces?.includes(province) ?? true)
    ? viewer.rights
    : viewer.baseRights;

const seeingEverything = (rights: Rights): Rights => ({
  ...rights,
  provinces: null,
  historyDays: null,
  fullNoticesPerDay: null,
  granted: right.options,
});

export function createViewers({ platform: { clock }, identity, levels, grants }: Parts) {
  async function viewerOf(principal: Principal): Promise<Viewer> {
    const ladder = await levels.of(principal.brand);
    const [base] = ladder;

    if (principal.staffRoles.length > 0) {
      const { id, name, rights: highest } = ladder.at(-1) ?? base;
      const rights = seeingEverything(highest);
      const level = { id, name, endsAt: null };
      return { ...principal, level, rights, provinces: null, baseRights: rights };
    }

    const current = inUse(await grants.of(principal.accountId), clock.now());
    const { id, name, rights } = ladder.find(({ id }) => id === current?.grant.levelId) ?? base;
    return {
      ...principal,
      suspended: principal.suspended || (await identity.lacksSeat(principal, rights.subAccounts)),
      level: { id, name, endsAt: current?.endsAt ?? null },
      rights,
      provinces: rights.provinces === null ? null : (current?.grant.provinces ?? null),
      baseRights: base.rights,
    };
  }

  /** Nothing for an account that is unknown, unusable or suspended, so that jobs pass it over. */
  async function viewerOfUser(userId: number) {
    const principal = await identity.principalOf(userId);
    const viewer = principal && (await viewerOf(principal));
    return viewer?.suspended ? undefined : viewer;
  }

  async function rankOf(viewer: Viewer) {
    const ladder = await levels.of(viewer.brand);
    return ladder.find(({ id }) => id === viewer.level.id)?.rank ?? 0;
  }

  async function upgradeHint(viewer: Viewer, lacking: Right | Limit, notice?: LockedNotice) {
    const held = { ...viewer, rank: await rankOf(viewer) };
    return wayToUnlock(await levels.of(viewer.brand), held, { lacking, notice, now: clock.now() });
  }

  const upgradeRefusal = async (viewer: Viewer, lacking: Right | Limit, notice?: LockedNotice) =>
    new Refusal('upgradeNeeded', upgradeMessage, await upgradeHint(viewer, lacking, notice));

  return { viewerOf, viewerOfUser, rankOf, upgradeHint, upgradeRefusal };
}

export type Viewers = ReturnType<typeof createViewers>;
