import { countOf, holds, pageOf, Refusal, sliceOf } from '@tw/server-platform';
import { plainMobile } from '@tw/vocabulary';
import { sql } from 'kysely';
import type { AccountStatus } from '../accounts/account-status';
import type { Db } from '../identity.migrations';

interface MemberFilter {
  search?: string;
  status?: AccountStatus;
  page: number;
  size: number;
}

/** A brand's members as staff see them. Staff are not in it, so no call on a member reaches them. */
export function createDirectory(db: Db) {
  const membersOf = (brand: string) =>
    db.selectFrom('users').where('brand', '=', brand).where('staffRoles', '=', '[]');

  const companyName = db
    .selectFrom('companies')
    .select('name')
    .where('accountId', '=', sql<number>`coalesce(users.main_account_id, users.id)`);

  const rowsOf = (brand: string) =>
    membersOf(brand)
      .select(['id as userId', 'nickName', 'email', 'mainAccountId', 'status', 'statusReason'])
      .select(['createdAt', 'lastVisitDay', companyName.as('companyName')])
      .select(({ fn }) => fn.coalesce('phone', sql<string>`''`).as('phone'))
      .orderBy('id', 'desc');

  return {
    page(brand: string, { search, status, ...paging }: MemberFilter) {
      let rows = rowsOf(brand).where('status', status ? '=' : '!=', status ?? 'closed');
      if (search)
        rows = rows.where(({ or, ref }) =>
          or(
            [ref('phone'), ref('nickName'), companyName].map((text) =>
              holds(text, plainMobile(search)),
            ),
          ),
        );
      return pageOf(rows, sliceOf(paging));
    },

    async get(brand: string, userId: number) {
      const member = await rowsOf(brand).where('id', '=', userId).executeTakeFirst();
      if (!member) throw new Refusal('notFound', '没有这个会员');
      return member;
    },

    subAccountsOf: (brand: string, accountId: number) =>
      rowsOf(brand)
        .where('mainAccountId', '=', accountId)
        .where('status', '!=', 'closed')
        .execute(),

    /** Main accounts that are not closed. */
    count: (brand: string) =>
      countOf(membersOf(brand).where('mainAccountId', 'is', null).where('status', '!=', 'closed')),

    /** When each main account was made, those closed since included. */
    async signUpTimes(brand: string, since: number) {
      const rows = await membersOf(brand)
        .select('createdAt')
        .where('mainAccountId', 'is', null)
        .where('createdAt', '>=', since)
        .execute();
      return rows.map(({ createdAt }) => createdAt);
    },
  };
}
