import { distinct } from '@tw/vocabulary';
import type { FirmRecord } from '../firms/firm-record';
import { cleanFirm, firmOutcomes, keysOf } from '../firms/firm-statement';
import { withEarlierIdentities } from '../records/fuller-rows';
import { recognised, type Sighting } from '../records/linkless';
import type { NoticeRecord } from '../records/notice-record';
import { isAmong, outcomeOf } from '../records/source';
import { cleanRecord, type Statement } from '../records/statement';
import type { Repositories } from '../storage/repositories';

/** Says what storing would do, and writes nothing. It remembers what it has been shown, without the bodies. */
export function startDryRun(repositories: Repositories) {
  const { records, firms } = repositories;
  const sightings = new Map<string | null, Sighting[]>();
  const shown = new Map<string, Statement[]>();
  const fuller = new Map<string, Statement[]>();
  const shownFirms = new Set<string>();

  return {
    async store(given: readonly NoticeRecord[]) {
      const dated = await recognised(
        repositories,
        given.map(cleanRecord).map(({ raw, ...statement }) => statement),
        sightings,
      );
      const statements = await withEarlierIdentities(repositories, dated, null, fuller);
      const stored = await records.byIdentity(distinct(statements.map(({ identity }) => identity)));
      return statements.map((statement) => {
        const known = shown.get(statement.identity) ?? stored.get(statement.identity) ?? [];
        if (!isAmong(known, statement)) shown.set(statement.identity, [...known, statement]);
        return outcomeOf(known, statement);
      });
    },

    async storeFirms(given: readonly FirmRecord[]) {
      const statements = given.map(cleanFirm);
      for (const key of (await firms.versionsOf(statements)).flatMap(keysOf)) shownFirms.add(key);
      return firmOutcomes(statements, shownFirms);
    },
  };
}
