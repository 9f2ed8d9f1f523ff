import { partyRole, type ListedOrganisation, type OrganisationFilter } from '@tw/contract';
import { organisationKey } from '@tw/server-notices';
import type { Db } from '@tw/server-platform';
import { sql } from 'kysely';
import { regionOf } from './dossier';
import { noticesWithin, type Reach } from './reach';

const containing = (name: string) => `%${organisationKey(name).replace(/[!%_]/g, '!$&')}%`;

/** PostgreSQL sends sums as text. */
const numberOrNull = (value: unknown) => (value === null ? null : Number(value));

export function createDirectoryRepository(db: Db) {
  function withNameAndQualification({ name, qualification }: OrganisationFilter) {
    let query = db.selectFrom('organisations');
    if (name) query = query.where(sql<boolean>`"key" like ${containing(name)} escape '!'`);
    if (qualification) {
      const holders = db
        .selectFrom('firmRecords')
        .select('organisationId')
        .where('firmRecords.name', '=', qualification);
      query = query.where('organisations.id', 'in', holders);
    }
    return query;
  }

  function records(filter: OrganisationFilter, reach: Reach) {
    const [province, city] = filter.region?.split('/') ?? [];
    let mentions = noticesWithin(db, reach).innerJoin('noticeParties', 'noticeId', 'notices.id');
    if (province) mentions = mentions.where('province', '=', province);
    if (city) mentions = mentions.where('city', '=', city);
    if (filter.name ?? filter.qualification)
      mentions = mentions.where(
        'organisationId',
        'in',
        withNameAndQualification(filter).select('id'),
      );

    return mentions
      .groupBy('organisationId')
      .select(({ fn }) => [
        'organisationId',
        fn.count<number>('noticeId').distinct().as('notices'),
        fn.sum<number>('countedWin').as('wins'),
        fn.count<number>('countedFen').as('priced'),
        fn.sum<number>('countedFen').as('awardFen'),
        fn.sum<number>('countedFen').filterWhere('members', '>', 1).as('sharedFen'),
        fn.max('publishedAt').as('latestAt'),
        ...partyRole.options.map((role) =>
          fn.countAll<number>().filterWhere('role', '=', role).as(role),
        ),
      ]);
  }

  return {
    async list(filter: OrganisationFilter, reach: Reach) {
      const { region, role, minWins, sort, page, size } = filter;
      // A firm that only a register knows is listed too, unless a filter asks about its notices.
      const registered = db.selectFrom('firmRecords').select('organisationId');
      let query = withNameAndQualification(filter)
        .leftJoin(records(filter, reach).as('record'), 'organisationId', 'organisations.id')
        .where((eb) =>
          eb.or([eb('notices', '>', 0), ...(region ? [] : [eb('id', 'in', registered)])]),
        );
      if (role) query = query.where(role, '>', 0);
      if (minWins) query = query.where('wins', '>=', minWins);

      const { total } = await query
        .select(({ fn }) => fn.countAll().as('total'))
        .executeTakeFirstOrThrow();
      const rows = await query
        .select(['id', 'name'])
        .selectAll('record')
        .orderBy(sql`coalesce(${sql.ref(sort)}, 0)`, 'desc')
        .orderBy('id')
        .limit(size)
        .offset((page - 1) * size)
        .execute();
      const items = rows.map((row): ListedOrganisation => ({
        id: row.id,
        name: row.name,
        roles: partyRole.options.filter((held) => Number(row[held]) > 0),
        notices: Number(row.notices),
        wins: Number(row.wins),
        winsWithoutAmount: Number(row.wins) - Number(row.priced),
        awardFen: numberOrNull(row.awardFen),
        sharedFen: numberOrNull(row.sharedFen),
        latestAt: numberOrNull(row.latestAt),
      }));
      return { total: Number(total), items };
    },

    async options(reach: Reach) {
      const places = await noticesWithin(db, reach)
        .select(['province', 'city'])
        .distinct()
        .execute();
      const held = await db.selectFrom('firmRecords').select('name').distinct().execute();
      const sorted = (values: (string | null)[]) =>
        [...new Set(values)]
          .filter((value) => value !== null)
          .sort(new Intl.Collator('zh').compare);
      return {
        regions: sorted(places.flatMap((place) => [place.province, regionOf(place)])),
        qualifications: sorted(held.map(({ name }) => name)),
      };
    },
  };
}
