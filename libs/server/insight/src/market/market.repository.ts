import type { Db } from '@tw/server-platform';
import type { MarketNotice } from './market-notice';

export async function readMarketNotices(db: Db, ids: number[]): Promise<MarketNotice[]> {
  const rows = await db
    .selectFrom('notices')
    .select([
      'id',
      'projectId',
      'publishedAt',
      'province',
      'city',
      'industry',
      'countedBudgetFen as budgetFen',
      'countedAwardFen as awardFen',
    ])
    .where('id', 'in', ids)
    .execute();
  const parties = await db
    .selectFrom('noticeParties as party')
    .innerJoin('organisations', 'organisations.id', 'party.organisationId')
    .select([
      'party.noticeId',
      'party.organisationId',
      'organisations.name',
      'party.role',
      'party.members',
      'party.countedFen',
    ])
    .where('party.noticeId', 'in', ids)
    .where(({ or, eb }) =>
      or([eb('party.role', 'in', ['owner', 'agent']), eb('party.countedWin', '=', 1)]),
    )
    .execute();

  const notices = new Map<number, MarketNotice>(
    rows.map((row) => [row.id, { ...row, owner: null, agent: null, wins: [] }]),
  );
  for (const { noticeId, role, members, countedFen, organisationId, name } of parties) {
    const notice = notices.get(noticeId);
    if (!notice) continue;
    if (role === 'owner' || role === 'agent') notice[role] = { organisationId, name };
    else notice.wins.push({ organisationId, name, members, fen: countedFen });
  }
  return [...notices.values()];
}
