import { distinct, type NoticeFacts } from '@tw/vocabulary';
import { readBudget } from './fields/budget';
import { readDeposit } from './fields/deposit';
import { readEvaluation } from './fields/evaluation';
import { readPeriod } from './fields/period';
import type { PlanTable } from './fields/plan-table';
import { readEstimate, readFunding, readScope } from './fields/project-outline';
import type { LotBook } from './lots/lot-book';
import type { ByLot } from './lots/lot-lists';
import type { EvidenceLog } from './haystack/evidence';
import type { Found } from './haystack/found';
import type { Haystack } from './haystack/haystack';
import { readingsOf, type Sum } from './haystack/sums';
import type { Table } from './tables/table';

interface Page {
  haystack: Haystack;
  tables: Table[];
  plan: PlanTable;
  lots: LotBook;
  log: EvidenceLog;
}

type SumField = 'budgetFen' | 'depositFen' | 'estimateFen';

/** A sum as a fact: null, with a doubt, where the text gives it in several ways. */
function stated(
  { haystack, lots, log }: Page,
  facts: NoticeFacts,
  field: SumField,
  sum: Sum | null,
  key?: string,
) {
  if (key !== undefined && !lots.isOurs(key)) return null;
  const value = log.cite(key === undefined ? field : `lots.${field}`, sum);
  if (!sum?.doubt) return value;
  const doubt = { field, ...readingsOf(haystack, sum.doubt) };
  if (key === undefined) facts.doubts.push({ ...doubt, lot: null });
  else lots.doubt(key, doubt);
  return null;
}

/**
 * A term that holds for each lot apart. It is the notice's own where it is stated once or is the same
 * for all its lots, and another notice's lots are left out.
 */
function shared<Value>({ whole, byLot }: ByLot<Found<Value>>, { titled, listed, isOurs }: LotBook) {
  const own = [...byLot].filter(([key]) => isOurs(key));
  const keys = titled.length > 0 ? titled : listed;
  const values = distinct(own.map(([, { value }]) => value));
  const isForAll = values.length === 1 && (keys.length < 2 || keys.every((key) => byLot.has(key)));
  if (isForAll) return { common: own[0]?.[1] ?? null, own: [] };
  // Before a list of lots, a sum is their total or the first one's.
  return { common: values.length > 1 || (byLot.size > 1 && own.length === 0) ? null : whole, own };
}

/** Adds the budget, or failing that the size of the project. */
export function addBudget(page: Page, facts: NoticeFacts, isCall: boolean) {
  const { haystack, tables, plan, lots } = page;
  const budget = readBudget(haystack, tables, lots, facts);
  const isPlanned = plan?.budget ?? plan?.estimate;
  const whole = isPlanned ? (plan?.budget ?? null) : budget.whole;
  facts.budgetFen = stated(page, facts, 'budgetFen', whole);
  if (lots.titled.length !== 1)
    for (const [key, sum] of budget.byLot)
      lots.put(key, { budgetFen: stated(page, facts, 'budgetFen', sum, key) });
  if (isCall && !whole)
    facts.estimateFen = stated(
      page,
      facts,
      'estimateFen',
      plan?.estimate ?? budget.project ?? readEstimate(haystack),
    );
}

/** Adds what a bidder weighs beside the budget: the deposit, the period, the scope and the rest. */
export function addBidTerms(page: Page, facts: NoticeFacts) {
  const { haystack, tables, lots, log } = page;
  const deposit = shared(readDeposit(haystack, tables, lots), lots);
  facts.depositFen = stated(page, facts, 'depositFen', deposit.common);
  for (const [key, sum] of deposit.own)
    lots.put(key, { depositFen: stated(page, facts, 'depositFen', sum, key) });

  const period = shared(readPeriod(haystack, tables, lots, facts.workType), lots);
  facts.periodDays = log.cite('periodDays', period.common);
  for (const [key, days] of period.own)
    lots.put(key, { periodDays: log.cite('lots.periodDays', days) });

  const scope = shared(readScope(haystack, lots), lots);
  facts.scope = log.cite('scope', scope.common);
  for (const [key, words] of scope.own) lots.put(key, { scope: log.cite('lots.scope', words) });

  facts.funding = log.cite('funding', readFunding(haystack));
  facts.evaluation = log.cite('evaluation', readEvaluation(haystack));
}
