import { entryNames, type StandingEntry, type StandingList } from '@tw/contract-bid-desk';
import { Refusal, type Platform } from '@tw/server-platform';
import { findProvince, grouped, noStanding, type Standing } from '@tw/vocabulary';
import type { Tables } from '../eligibility.migrations';

function assertNoneRepeated<List extends StandingList>(list: List, entries: StandingEntry<List>[]) {
  for (const [name, alike] of grouped(entries, entryNames[list]))
    if (alike.length > 1)
      throw new Refusal('badInput', `已登记过“${name}”，请修改原有的那一项，或在名称里加以区分`);
}

/** The gates compare provinces by their full names. */
function fullProvince(written: string) {
  const province = findProvince(written);
  if (!province) throw new Refusal('badInput', `“${written}”不是省份`);
  return province;
}

function checked(standing: Standing): Standing {
  const registrations = standing.registrations.map((one) => ({
    ...one,
    province: fullProvince(one.province),
  }));
  assertNoneRepeated('people', standing.people);
  assertNoneRepeated('pastWork', standing.pastWork);
  assertNoneRepeated('registrations', registrations);
  return { ...standing, registrations };
}

/** One record for each company, under its main account. */
export function createStandings(platform: Platform) {
  const db = platform.tables<Tables>();

  async function of(accountId: number): Promise<Standing> {
    const row = await db
      .selectFrom('standings')
      .select('standing')
      .where('accountId', '=', accountId)
      .executeTakeFirst();
    return row ? (JSON.parse(row.standing) as Standing) : noStanding;
  }

  return {
    of,

    async change(accountId: number, changes: Partial<Standing>) {
      const changed = checked({ ...(await of(accountId)), ...changes });
      const row = { accountId, standing: JSON.stringify(changed) };
      await db
        .insertInto('standings')
        .values(row)
        .onConflict((conflict) => conflict.column('accountId').doUpdateSet(row))
        .execute();
      return changed;
    },

    async accountIds() {
      const rows = await db.selectFrom('standings').select('accountId').execute();
      return rows.map(({ accountId }) => accountId);
    },

    erase: (accountId: number) =>
      db.deleteFrom('standings').where('accountId', '=', accountId).execute(),
  };
}

export type Standings = ReturnType<typeof createStandings>;
