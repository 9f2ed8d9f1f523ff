import { fitCheckTopic, type NoticeFit } from '@tw/contract';
import { demandOf, judge } from '@tw/matching';
import type { Notices } from '@tw/server-notices';
import type { Viewer } from '@tw/server-platform';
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

  const { fit, bidsCloseAt: deadline, amended } = wording.summary;
  const { requirements } = wording.facts;
  const spans = wording.evidence.filter(({ field }) => field === 'requirements.qualifications');
  const { groups } = judge(
    demandOf(requirements),
    await notices.holdingsOf(viewer),
    deadline ?? now,
  );
  return {
    ...fit,
    groups,
    clauses: clausesAround(wording.text, spans),
    toCheck: fitCheckTopic.options.map((topic) => ({ topic, clause: requirements[topic] })),
    deadline,
    amended,
  };
}
