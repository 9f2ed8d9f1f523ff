import type { NoticeCorrection } from '@tw/contract-curation';
import { checkFacts } from '@tw/notice-reader';
import { Refusal } from '@tw/server-platform';
import { doubtLabels, labelAt, type Doubt } from '@tw/vocabulary';
import type { Composed } from '../catalogue/compose';
import type { Facts } from '../records/notice-record';
import { correctedPaths } from './corrected';

/** A price far from its budget, or a total that is not its parts' sum, may be what the notice truly says. */
const isImpossible = ({ field, reason }: Doubt) =>
  reason === 'absurd' || reason === 'order' || (reason === 'budget' && field === 'depositFen');

const pathOf = ({ field, lot }: Doubt) =>
  lot === null || field === 'awards' || field === 'candidates' ? field : `lots.${lot}.${field}`;

/** A typed sum that is far from the budget has put the budget in doubt. To be checked against it, it needs it back. */
function withBudgets(facts: Facts): Facts {
  const doubted = (name: string | null) =>
    facts.doubts.find(
      ({ field, lot, reason }) => field === 'budgetFen' && lot === name && reason === 'budget',
    )?.readings[0]?.value ?? null;
  return {
    ...facts,
    budgetFen: facts.budgetFen ?? doubted(null),
    lots: facts.lots.map((lot) => ({ ...lot, budgetFen: lot.budgetFen ?? doubted(lot.name) })),
  };
}

/** Refuses values that fail the checks which facts read from a text must pass, or that put other times out of order. */
export function assertPossible(values: NoticeCorrection, before: Composed, after: Composed) {
  const typed = correctedPaths(values);
  const doubted = new Set(before.facts.doubts.map(pathOf));
  const fault = checkFacts(withBudgets(after.facts), after.publishedAt)
    .doubts.filter(isImpossible)
    .find(
      (doubt) =>
        typed.has(pathOf(doubt)) || (doubt.reason === 'order' && !doubted.has(pathOf(doubt))),
    );
  if (!fault) return;
  const name = [fault.lot, labelAt(fault.field)].filter(Boolean).join(' ');
  throw new Refusal(
    'badInput',
    `${name}：${doubtLabels[fault.reason]}，请核对，或一并更正相关的项`,
  );
}
