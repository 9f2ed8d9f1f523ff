import type { ManagedBid, NoticeFit } from '@tw/contract-bid-desk';
import { judgeGates, judgeLot, withGates } from '@tw/matching';
import { readGates } from '@tw/notice-reader';
import type { Notices } from '@tw/server-notices';
import type { Viewer } from '@tw/server-platform';
import { byOutlook, grouped, lotsOf } from '@tw/vocabulary';
import { clausesAround } from './clauses';

export interface FitSources {
  notices: Notices;
  /** The company's open cards that name a manager, but for those that follow this notice. */
  managedBids: (accountId: number, exceptNoticeId: number) => Promise<ManagedBid[]>;
}

/** Drawn from the notice as the member's own page shows it, so it quotes nothing that the level hides. */
export async function noticeFitOf(
  { notices, managedBids }: FitSources,
  viewer: Viewer,
  id: number,
  now: number,
): Promise<NoticeFit | null> {
  const wording = await notices.wording(id, viewer);
  if (!wording?.summary.fit) return null;

  const { fit, title, bidsCloseAt: deadline } = wording.summary;
  const { lots, facts } = wording;
  const bidder = await notices.bidderOf(viewer);
  const at = deadline ?? now;
  const judged = lots.map(({ name, requirements }) => {
    const { finding, ...own } = judgeLot(requirements, bidder, at);
    const asks = readGates(requirements, { ...facts, title });
    const findings = judgeGates(asks, bidder.standing, at);
    return { name, answer: { ...withGates(own, findings), finding, findings } };
  });
  const alike = [...grouped(judged, ({ answer }) => JSON.stringify(answer)).values()]
    .map((same) => ({
      ...same[0].answer,
      names: lots.length > 1 ? same.flatMap(({ name }) => name ?? []) : [],
    }))
    .sort(byOutlook);
  const managers = alike.flatMap(({ findings }) =>
    findings.flatMap(({ gate, serving }) => (gate === 'projectManager' ? serving : [])),
  );
  const demandsOf = (some: typeof lots) =>
    JSON.stringify(some.map(({ requirements }) => requirements.demand));
  const spans = wording.evidence.filter(({ field }) => field === 'requirements.qualifications');

  return {
    ...fit,
    lots: alike,
    clauses: clausesAround(wording.text, spans),
    otherBids: (await managedBids(viewer.accountId, id)).filter(({ manager }) =>
      managers.includes(manager),
    ),
    deadline,
    amended: demandsOf(lots) !== demandsOf(lotsOf(facts)),
  };
}
