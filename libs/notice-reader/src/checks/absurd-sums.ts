import type { DoubtField, NoticeFacts, ProcurementMethod, WorkType } from '@tw/vocabulary';

const yi = 1e10;
const smallestFen = 100_00;
const largestProjectFen = 10_000 * yi;
const largestContractFen = 100 * yi;
const largestDepositFen = 2 * yi;

/** Yuan written as 万元 make a sum 10,000 times too large, which takes most over these. */
const largestFen: Partial<Record<WorkType | ProcurementMethod, number>> = {
  货物: 30 * yi,
  服务: 50 * yi,
  监理: 10 * yi,
  勘察设计: 10 * yi,
  竞争性谈判: 10 * yi,
  询价: yi,
  竞价: yi,
};

type Subject = Pick<NoticeFacts, 'kind' | 'workType' | 'method'>;

function ceilingOf(field: DoubtField, { kind, workType, method }: Subject) {
  if (field === 'depositFen') return largestDepositFen;
  // Approvals and proposed projects are of no kind, and state a whole investment.
  if (field === 'estimateFen' || (kind === 'other' && field === 'budgetFen'))
    return largestProjectFen;
  const limits = [workType, method].map((key) => (key && largestFen[key]) ?? largestContractFen);
  return Math.min(...limits);
}

/** The one rule for a sum that no such contract has. Every total, order and ranking relies on it. */
export const isAbsurd = (fen: number, field: DoubtField, subject: Subject) =>
  (fen < smallestFen && !(field === 'depositFen' && fen === 0)) || fen >= ceilingOf(field, subject);
