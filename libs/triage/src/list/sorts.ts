import { verdictRank, type TriageRow } from '@tw/contract-triage';

const placeOf = ({ calls: [{ province, city, county }] }: TriageRow) =>
  [province, city, county].filter(Boolean).join('') || null;

interface Order {
  label: string;
  valueOf: (row: TriageRow) => number | string | null;
  /** The direction that is tried first. */
  descending?: true;
}

const orders = {
  date: { label: '发布', valueOf: ({ calls }) => calls[0].publishedAt, descending: true },
  verdict: { label: '能否投', valueOf: ({ calls }) => verdictRank(calls[0]) },
  amount: { label: '金额', valueOf: ({ calls }) => calls[0].amountFen, descending: true },
  deadline: { label: '截止', valueOf: ({ calls }) => calls[0].nextDeadline?.at ?? null },
  period: { label: '工期', valueOf: ({ calls }) => calls[0].periodDays },
  place: { label: '地区', valueOf: placeOf },
} satisfies Record<string, Order>;

export type SortName = keyof typeof orders;
export const sorts: Record<SortName, Order> = orders;
export const sortNames = Object.keys(sorts) as SortName[];

export interface Sort {
  by: SortName;
  descending: boolean;
}

export const sortBy = (by: SortName): Sort => ({ by, descending: !!sorts[by].descending });

const collator = new Intl.Collator('zh-CN');

/** What is unknown comes last in either direction. */
export function sorted(rows: TriageRow[], { by, descending }: Sort) {
  const { valueOf } = sorts[by];
  // Rows that are equal keep this order: the largest sum first.
  const sumOf = ({ calls }: TriageRow) => calls[0].amountFen ?? 0;
  const bySum = [...rows].sort((a, b) => sumOf(b) - sumOf(a) || b.projectId - a.projectId);
  return bySum.sort((first, second) => {
    const [a, b] = [valueOf(first), valueOf(second)];
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    const order = typeof a === 'string' ? collator.compare(a, String(b)) : a - Number(b);
    return descending ? -order : order;
  });
}
