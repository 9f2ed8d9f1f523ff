import type { Award, NoticeKind, PartyRole } from '@tw/vocabulary';
import type { Counted } from '../projects/counting';
import type { Facts } from '../records/notice-record';
import type { PartyRow } from '../storage/tables';
import { organisationKey } from './names';

export type Party = Omit<PartyRow, 'noticeId' | 'organisationId'>;

/** Only an award or a contract makes a win: the first candidate often loses. */
export const awardsOf = ({ kind, awards }: { kind: NoticeKind; awards: Award[] }) =>
  kind === 'award' || kind === 'contract' ? awards : [];

function membersOf(
  role: PartyRole,
  offer: number,
  bid: Award & { rank?: number | null },
  win?: Counted['wins'][number],
): Party[] {
  const names = new Map(bid.members.map((name) => [organisationKey(name), name]));
  names.delete('');
  return [...names.values()].map((name) => ({
    role,
    name,
    offer,
    members: names.size,
    lot: bid.lot,
    rank: bid.rank ?? null,
    priceFen: bid.priceFen,
    rate: bid.rate,
    countedWin: win ? 1 : 0,
    countedFen: win?.fen ?? null,
  }));
}

const alone = (role: PartyRole, name: string | null) =>
  name === null
    ? []
    : membersOf(role, 0, { members: [name], lot: null, priceFen: null, rate: null });

/** Every organisation in a notice, once for each role and lot. A consortium is its members. */
export const partiesOf = ({
  facts,
  placement,
}: {
  facts: Facts;
  placement: Pick<Counted, 'wins'>;
}): Party[] => [
  ...alone('owner', facts.buyer),
  ...alone('agent', facts.agent),
  ...facts.candidates.flatMap((candidate, at) => membersOf('candidate', at, candidate)),
  ...awardsOf(facts).flatMap((award, at) => membersOf('winner', at, award, placement.wins[at])),
];
