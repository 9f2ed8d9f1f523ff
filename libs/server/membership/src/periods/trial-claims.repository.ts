import type { Db, Tables } from '../membership.migrations';

export const createTrialClaimsRepository = (db: Db) => ({
  /** True for the one call that claims the number. */
  async insert(claim: Tables['trialClaims']) {
    const added = await db
      .insertInto('trialClaims')
      .values(claim)
      .onConflict((conflict) => conflict.column('numberHash').doNothing())
      .returning('userId')
      .executeTakeFirst();
    return added !== undefined;
  },

  removeBefore: (time: number) =>
    db.deleteFrom('trialClaims').where('claimedAt', '<', time).execute(),
});
