import type { NoticeFit } from '@tw/contract-bid-desk';
import { judgeLot } from '@tw/matching';
import type { Notices } from '@tw/server-notices';
import type { Viewer } from '@tw/server-platform';
import { gate, grouped, lotsOf } from '@tw/vocabulary';
import { clausesAround } from './clauses';

/** Drawn from the notice as the member's own page shows it, so it quotes nothing that the level hides. */
export async function noticeFitOf(
  notices: Notices,
  viewer: Viewer,
  id: number,
  now: number,
): Promise<NoticeFit | null> {
  const wording = await notices.wording(id, viewer);
  if (!wording?.summary.fit) return null;

  const { fit, bidsCloseAt: deadline } = wording.summary;
  const { lots, facts } = wording;
  const holdings = await notices.holdingsOf(viewer);
  const judged = lots.map((lot) => ({
    ...lot,
    ...judgeLot(lot.requirements, holdings, deadline ?? now),
  }));
  const alike = grouped(judged, ({ reason, finding }) => JSON.stringify([reason, finding]));
  // The further gates that matter are those of the lots that the company comes nearest to.
  const nearest = judged.filter(({ verdict }) => verdict === fit.verdict);
  const demandsOf = (some: typeof lots) =>
    JSON.stringify(some.map(({ requirements }) => requirements.demand));
  const spans = wording.evidence.filter(({ field }) => field === 'requirements.qualifications');

  return {
    ...fit,
    lots: [...alike.values()].map((same) => ({
      ...same[0],
      names: lots.length > 1 ? same.flatMap(({ name }) => name ?? []) : [],
    })),
    clauses: clausesAround(wording.text, spans),
    toCheck: gate.options.map((topic) => ({
      topic,
      clause: nearest.map(({ requirements }) => requirements[topic]).find(Boolean) ?? null,
      waived: nearest.some(({ requirements }) => requirements.waived.includes(topic)),
    })),
    deadline,
    amended: demandsOf(lots) !== demandsOf(lotsOf(facts)),
  };
}
