import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { Census } from '../blocks/census';
import type { Block } from '../blocks/block';
import { plus } from '../blocks/figures';
import { within, type Reach } from '../reach';

const blocksInTurn = 100;

/** What the notices within a reach and a region say of each organisation, by its id. */
export async function trackRecordsOf(census: Census, reach: Reach, region?: string) {
  const { organisations: size, columns } = census;
  const counts = within(census, reach, region);
  const records = {
    notices: new Int32Array(size),
    wins: new Int32Array(size),
    pricedWins: new Int32Array(size),
    /** A bit for each place in `partyRole.options`. */
    roles: new Uint8Array(size),
    awardFen: new Float64Array(size).fill(NaN),
    /** Few organisations have one. */
    sharedFen: new Map<number, number>(),
    latestAt: new Float64Array(size),
  };
  const { notices, wins, pricedWins, roles, awardFen, sharedFen, latestAt } = records;
  const lastNotice = new Int32Array(size);

  function addMentions({ noticeId, organisationId, role }: Block['parties']) {
    for (let party = 0; party < noticeId.length; party++) {
      const notice = noticeId[party] ?? 0;
      if (!counts(notice)) continue;
      const id = organisationId[party] ?? 0;
      if (lastNotice[id] !== notice) notices[id] = (notices[id] ?? 0) + 1;
      lastNotice[id] = notice;
      roles[id] = (roles[id] ?? 0) | (1 << (role[party] ?? 0));
      latestAt[id] = Math.max(latestAt[id] ?? 0, columns.publishedAt[notice] || 0);
    }
  }

  function addWins({ noticeId, organisationId }: Block['parties'], won: Block['wins']) {
    for (let win = 0; win < won.party.length; win++) {
      const party = won.party[win] ?? 0;
      const notice = noticeId[party] ?? 0;
      if (!counts(notice)) continue;
      const id = organisationId[party] ?? 0;
      const fen = won.fen[win] ?? NaN;
      wins[id] = (wins[id] ?? 0) + 1;
      if (Number.isNaN(fen)) continue;
      pricedWins[id] = (pricedWins[id] ?? 0) + 1;
      awardFen[id] = plus(awardFen[id], fen);
      if (won.members[win] !== 1) sharedFen.set(id, plus(sharedFen.get(id), fen));
    }
  }

  for (const [at, block] of [...census.blocks.entries()]) {
    addMentions(block.parties);
    addWins(block.parties, block.wins);
    if (at % blocksInTurn === 0) await yieldToOthers();
  }
  return records;
}

export type TrackRecords = Awaited<ReturnType<typeof trackRecordsOf>>;
