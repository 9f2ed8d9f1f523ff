import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { Archive } from '../blocks/archive';
import { plus } from '../blocks/figures';
import type { Reach } from '../reach';
import { absurdAwardsIn } from './absurd-awards';

const blocksInTurn = 100;

/** Whether a notice lies within a reach, where an unknown province or date counts as inside. */
export function within({ columns, labels }: Archive, { provinces, since }: Reach, region?: string) {
  const allowed = labels.all.map((name) => !name || !provinces || provinces.includes(name));
  const place = region?.includes('/') ? columns.city : columns.province;
  const wanted = region ? labels.all.indexOf(region) : undefined;
  return (id: number) =>
    columns.projectId[id] !== 0 &&
    (wanted === undefined || place[id] === wanted) &&
    allowed[columns.province[id] ?? 0] === true &&
    !((columns.publishedAt[id] ?? NaN) < (since ?? NaN));
}

/** What the notices within a reach and a region say of each organisation, by its id. */
export async function trackRecordsOf(archive: Archive, reach: Reach, region?: string) {
  const { organisations: size, columns } = archive;
  const counts = within(archive, reach, region);
  const absurd = absurdAwardsIn(archive);
  const records = {
    notices: new Int32Array(size),
    wins: new Int32Array(size),
    pricedWins: new Int32Array(size),
    /** A bit for each place in `partyRole.options`. */
    roles: new Uint8Array(size),
    awardFen: new Float64Array(size).fill(NaN),
    sharedFen: new Float64Array(size).fill(NaN),
    absurdFen: new Float64Array(size).fill(NaN),
    latestAt: new Float64Array(size),
  };
  const { notices, wins, pricedWins, roles, awardFen, sharedFen, absurdFen, latestAt } = records;
  const lastNotice = new Int32Array(size);

  function add({ noticeId, organisationId, role, winners, fen }: Archive['parties'][number]) {
    for (let row = 0; row < noticeId.length; row++) {
      const notice = noticeId[row] ?? 0;
      if (!counts(notice)) continue;
      const id = organisationId[row] ?? 0;
      if (lastNotice[id] !== notice) notices[id] = (notices[id] ?? 0) + 1;
      lastNotice[id] = notice;
      roles[id] = (roles[id] ?? 0) | (1 << (role[row] ?? 0));
      latestAt[id] = Math.max(latestAt[id] ?? 0, columns.publishedAt[notice] || 0);
      if (!winners[row]) continue;
      wins[id] = (wins[id] ?? 0) + 1;
      pricedWins[id] = (pricedWins[id] ?? 0) + Number(!Number.isNaN(fen[row]));
      awardFen[id] = plus(awardFen[id], fen[row]);
      if (absurd.has(notice)) absurdFen[id] = plus(absurdFen[id], fen[row]);
      if (winners[row] !== 1) sharedFen[id] = plus(sharedFen[id], fen[row]);
    }
  }

  for (const [block, parties] of [...archive.parties.entries()]) {
    add(parties);
    if (block % blocksInTurn === 0) await yieldToOthers();
  }
  return records;
}

export type TrackRecords = Awaited<ReturnType<typeof trackRecordsOf>>;
