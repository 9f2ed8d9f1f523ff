import {
  listNoticeDecisions,
  mergeNotices,
  reverseNoticeDecision,
  takeDownNotice,
  type DecisionKind,
} from '@tw/contract-curation';
import { Refusal, route, sliceOf } from '@tw/server-platform';
import { distinct } from '@tw/vocabulary';
import { isMembers } from '../projects/members-notices';
import type { Writer } from '../writing/writer';
import { byStaff, caseOf } from './deciding';
import { absorb } from './gathering';
import { ownAndCopies } from './rulings';

export function decisionRoutes({ platform: { clock }, repositories, lock, refresh }: Writer) {
  const { decisions, notices, records } = repositories;

  async function takeDown({ id, reason }: { id: number; reason: string }) {
    const { notice } = await caseOf(repositories, id);
    // A member's tender stands or falls whole: its amendments repeat its words.
    const all = isMembers(notice) ? await notices.ofProjects([notice.projectId]) : [notice];
    const ids = all.map((one) => one.id);
    const pages = [...(await records.byNotice(ids)).values()].flat();
    await decisions.add(
      { kind: 'takeDown', noticeId: id, title: notice.title, reason, at: clock.now() },
      pages,
    );
    await refresh(ids, byStaff);
  }

  async function merge({ id, keptId, reason }: { id: number; keptId: number; reason: string }) {
    if (id === keptId) throw new Refusal('badInput', '请选择另一条公告作为保留的一条');
    const copy = await caseOf(repositories, id);
    const kept = await caseOf(repositories, keptId);
    if (copy.notice.collection !== kept.notice.collection)
      throw new Refusal('conflict', '招标公告、审批项目和拟在建项目不能相互合并');
    await decisions.add(
      { kind: 'merge', noticeId: id, title: copy.notice.title, keptId, reason, at: clock.now() },
      ownAndCopies(kept.pages, kept.rulings).own,
      copy.pages,
    );
    await absorb(repositories, keptId, [id]);
    await refresh([keptId, id], byStaff);
  }

  /** A correction builds on the one before it, and a merge carries earlier copies along. */
  async function assertLatest(
    { id, kind }: { id: number; kind: DecisionKind },
    subjects: { noticeId: number; identity: string }[],
  ) {
    const rulings = await decisions.rulings(distinct(subjects.map(({ noticeId }) => noticeId)));
    const pages = new Set(subjects.map(({ identity }) => identity));
    const isOvertaken = [...rulings.values()]
      .flat()
      .some((later) => later.kind === kind && later.decisionId > id && pages.has(later.identity));
    if (isOvertaken) throw new Refusal('conflict', '该公告之后还有同类处理，请先撤销较新的一条');
  }

  async function reverse(id: number) {
    const decision = await decisions.find(id);
    if (!decision) throw new Refusal('notFound', '该处理记录不存在');
    if (decision.reversedAt !== null) throw new Refusal('conflict', '该处理已经撤销');
    const subjects = await decisions.recordsOf(id);
    const copies = subjects.filter(({ isCopy }) => isCopy);
    await assertLatest(decision, decision.kind === 'merge' ? copies : subjects);

    await decisions.reverse(id, clock.now());
    const copyIds = copies.map((record) => record.id);
    await decisions.moveRecords('id', copyIds, decision.noticeId);
    await refresh(distinct([decision, ...subjects].map(({ noticeId }) => noticeId)), byStaff);
  }

  const titleOf = async (id: number) => (await notices.byIds([id]))[0]?.title;

  return [
    route(listNoticeDecisions, ({ input }) => decisions.list(input.kind, sliceOf(input))),
    route(
      takeDownNotice,
      ({ input }) => lock.hold(() => takeDown(input)),
      async ({ input }) => ({ about: await titleOf(input.id) }),
    ),
    route(
      mergeNotices,
      ({ input }) => lock.hold(() => merge(input)),
      async ({ input }) => ({
        about: `${await titleOf(input.id)} → ${await titleOf(input.keptId)}`,
      }),
    ),
    route(
      reverseNoticeDecision,
      ({ input }) => lock.hold(() => reverse(input.id)),
      async ({ input }) => ({ about: (await decisions.find(input.id))?.title }),
    ),
  ];
}
