import type { NoticesStored } from '@tw/server-notices';
import { grouped } from '@tw/vocabulary';
import type { Dependencies } from './dependencies';
import { ledgerOf } from './ledger';
import { changesSince, termsOf, type KeptTerms } from './terms';
import type { Decision } from './triage.repository';

const mostLines = 5;

/** Brings a dropped project back when a notice changes its terms. Safe to repeat: a return ends the drop. */
export function createReturning(dependencies: Dependencies) {
  const { platform, notices, bidDesk, stored } = dependencies;

  /** A decision follows its notice into the one that it is merged with. */
  async function followMerges(removed: number[]) {
    const decisions = await stored.decisionsOn(removed);
    const successors = await notices.successors(decisions.map(({ noticeId }) => noticeId));
    for (const { id, noticeId } of decisions) {
      const successor = successors.get(noticeId);
      if (successor) await stored.move(id, successor);
    }
  }

  async function review({ id, accountId, noticeId }: Decision, projectId: number) {
    const kept: KeptTerms = JSON.parse((await stored.whole(id))?.terms ?? '[]');
    const successors = await notices.successors(kept.map((call) => call.id));
    const changes = changesSince(
      kept.map((call) => ({ ...call, id: successors.get(call.id) ?? call.id })),
      (await termsOf(dependencies, [projectId]))(projectId),
    );
    if (changes.length === 0) return;
    const more = changes.length > mostLines ? [`另有 ${changes.length - mostLines} 处变化`] : [];
    const note = [...changes.slice(0, mostLines), ...more].join('\n');
    const at = platform.clock.now();
    await stored.add({ accountId, noticeId, at, action: 'return', note, cardSteps: '[]' });
  }

  return async function onStored({ added, changed, removed }: NoticesStored) {
    await followMerges(removed);
    if (!(await stored.hasDrops())) return;
    const touched = await stored.decisionsOn(await notices.lookups.kinOf([...added, ...changed]));
    const drops = touched.filter(({ action }) => action === 'drop');
    for (const [accountId, own] of grouped(drops, (drop) => drop.accountId))
      await bidDesk.inTurn(accountId, async () => {
        const ledger = await ledgerOf(dependencies, accountId);
        for (const projectId of new Set(own.map(ledger.projectOf))) {
          const { state, last } = ledger.entryOf(projectId);
          if (state === 'dropped' && last) await review(last, projectId);
        }
      });
  };
}
