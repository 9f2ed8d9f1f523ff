// The server is killed while staff merge notices and firms. Each merge must be whole, and reversible.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  findOrganisationsToMerge,
  mergeNotices,
  mergeOrganisations,
  partOrganisations,
  reverseNoticeDecision,
} from '@tw/contract-curation';
import { inStore } from '../faults/in-store';
import { eventually, firmName, type Archive } from './archive';
import { kill } from './killing';

const reason = '重复收录';
/** Counted from the first merge that is acknowledged. */
const spanMs = 200;

export async function killMerges(archive: Archive, moments: number[]) {
  const { site, editor, call, markedIds, whole } = archive;
  // Both notices of a pair have a star and a card, so that a reversal leaves the stars as they were.
  const pairs = markedIds
    .filter((_, at) => at % 2 === 0)
    .map((id, at) => ({ id, keptId: markedIds[2 * at + 1] ?? 0 }));
  const acknowledged = { notices: [] as number[], firms: [] as string[] };
  const mergeState = () =>
    inStore(site, async ({ db }) => ({
      merges: await db
        .selectFrom('noticeDecisions')
        .selectAll()
        .where('reversedAt', 'is', null)
        .execute(),
      aliases: await db.selectFrom('organisationAliases').selectAll().execute(),
      isBusy:
        (
          await db
            .selectFrom('jobs')
            .select('id')
            .where('name', 'in', [
              'notices.regroup-organisation',
              'search.index',
              'bid-desk.follow',
            ])
            .execute()
        ).length > 0,
    }));

  let firm = 10;
  async function nextFirmId() {
    const { items } = await call(findOrganisationsToMerge, { name: firmName(firm++) }, editor);
    return items[0]?.id ?? 0;
  }
  async function mergeSome(count: number, onMerged: () => void) {
    for (const pair of pairs.splice(0, count)) {
      await call(mergeNotices, { ...pair, reason }, editor);
      acknowledged.notices.push(pair.id);
      onMerged();
      const name = firmName(firm);
      await call(
        mergeOrganisations,
        { id: await nextFirmId(), keptId: await nextFirmId(), reason },
        editor,
      );
      acknowledged.firms.push(name);
    }
  }

  let midway = 0;
  const pairsEach = Math.floor(pairs.length / moments.length);
  for (const moment of moments) {
    const server = await site.serve();
    let merging = Promise.resolve();
    await new Promise<void>((merged, failed) => {
      // `fetch` throws a TypeError where the server is dead.
      merging = mergeSome(pairsEach, merged).catch((error: unknown) => {
        if (!(error instanceof TypeError)) throw error;
      });
      merging.catch(failed);
    });
    await sleep(moment * spanMs);
    assert.ok(await kill(site, server));
    await merging;
    if ((await mergeState()).isBusy) midway++;
  }

  const { merges, aliases } = await mergeState();
  const keptIds = new Map(merges.map(({ noticeId, keptId }) => [noticeId, keptId]));
  const keptKeys = new Map(aliases.map(({ key, keptKey }) => [key, keptKey]));
  assert.deepEqual(
    acknowledged.notices.filter((id) => !keptIds.has(id)),
    [],
  );
  assert.deepEqual(
    acknowledged.firms.filter((name) => !keptKeys.has(name)),
    [],
  );

  const server = await site.serve();
  const winsIn = ({ parties }: typeof whole) =>
    parties.filter(({ role }) => role === 'winner').map(({ key }) => key);
  await eventually(
    async () => {
      const now = await archive.pictureOf(site);
      return {
        found: now.found[0],
        noticeIds: now.records.map(({ noticeId }) => noticeId),
        callIds: now.cards.map(({ course }) => course.call.id),
        wins: winsIn(now),
      };
    },
    {
      found: whole.notices.length - merges.length,
      noticeIds: whole.records.map(({ noticeId }) => keptIds.get(noticeId) ?? noticeId),
      callIds: markedIds.map((id) => keptIds.get(id) ?? id),
      wins: winsIn(whole).map((key) => keptKeys.get(key) ?? key),
    },
  );

  for (const { id } of merges) await call(reverseNoticeDecision, { id }, editor);
  for (const { id } of aliases) await call(partOrganisations, { id }, editor);
  await archive.becomesWhole();
  await server.stop();
  return { kills: moments.length, midway };
}
