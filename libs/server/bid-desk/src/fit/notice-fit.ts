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
  const { fit, content, bidsCloseAt: deadline, amended } = await notices.detail(id, viewer);
  if (!fit || !content) return null;

  const { requirements } = content.facts;
  const spans = content.evidence.filter(({ field }) => field === 'requirements.qualifications');
  const { groups } = judge(
    demandOf(requirements),
    await notices.holdingsOf(viewer),
    deadline ?? now,
  );
  return {
    ...fit,
    groups,
    clauses: clausesAround(content.body.text, spans),
    toCheck: fitCheckTopic.options.map((topic) => ({ topic, clause: requirements[topic] })),
    deadline,
    amended,
  };
}
