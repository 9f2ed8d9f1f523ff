import type { TermsVersion } from '@tw/contract';
import type { BrandDefaults } from '@tw/vocabulary';
import type { Db, Tables } from '../identity.migrations';

export type TermsText = BrandDefaults['terms'];

export const createTermsRepository = (db: Db) => ({
  async versionsOf(brand: string): Promise<TermsVersion[]> {
    const rows = await db
      .selectFrom('termsVersions')
      .select(['version', 'content', 'effectiveAt'])
      .where('brand', '=', brand)
      .orderBy('version')
      .execute();
    return rows.map(({ content, ...version }) => ({
      ...(JSON.parse(content) as TermsText),
      ...version,
    }));
  },

  add: (brand: string, version: number, text: TermsText, effectiveAt: number) =>
    db
      .insertInto('termsVersions')
      .values({ brand, version, content: JSON.stringify(text), effectiveAt })
      .onConflict((conflict) => conflict.doNothing())
      .execute(),

  accept: (acceptance: Tables['termsAcceptances']) =>
    db
      .insertInto('termsAcceptances')
      .values(acceptance)
      .onConflict((conflict) => conflict.doNothing())
      .execute(),

  acceptancesOf: (userId: number) =>
    db
      .selectFrom('termsAcceptances')
      .select(['version', 'acceptedAt', 'ip'])
      .where('userId', '=', userId)
      .orderBy('version')
      .execute(),
});
