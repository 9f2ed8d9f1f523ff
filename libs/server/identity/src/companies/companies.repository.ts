import type { CompanyInfo } from '@tw/contract';
import type { Updateable } from 'kysely';
import type { Db, Tables } from '../identity.migrations';
import { picturePath } from '../pictures/picture-path';

export function createCompaniesRepository(db: Db) {
  const find = (accountId: number) =>
    db.selectFrom('companies').selectAll().where('accountId', '=', accountId).executeTakeFirst();

  return {
    async of(accountId: number): Promise<CompanyInfo> {
      const company = await find(accountId);
      return {
        name: company?.name ?? null,
        logo: company?.logoFile ? picturePath(company.logoFile) : null,
        creditCode: company?.creditCode ?? null,
        qualifications: JSON.parse(company?.qualifications ?? '[]'),
        licencesListed: company?.licencesListed === 1,
      };
    },

    async withQualifications() {
      const rows = await db
        .selectFrom('companies')
        .select('accountId')
        .where('qualifications', '!=', '[]')
        .execute();
      return rows.map(({ accountId }) => accountId);
    },

    logoFileOf: async (accountId: number) => (await find(accountId))?.logoFile ?? null,

    save: (accountId: number, changes: Updateable<Tables['companies']>) =>
      db
        .insertInto('companies')
        .values({ ...changes, accountId })
        .onConflict((conflict) =>
          conflict.column('accountId').doUpdateSet({ ...changes, accountId }),
        )
        .execute(),

    remove: (accountId: number) =>
      db.deleteFrom('companies').where('accountId', '=', accountId).execute(),
  };
}
