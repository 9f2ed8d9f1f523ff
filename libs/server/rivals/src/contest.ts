import type { Industry, WorkType } from '@tw/vocabulary';

/** What is compared between an open tender and a past one. */
export interface Subject {
  title: string;
  province: string | null;
  city: string | null;
  county: string | null;
  industry: Industry | null;
  workType: WorkType | null;
}

export interface Tender extends Subject {
  buyer: string | null;
}

/** One firm's part in a bid. The members of a consortium share an `offer`. */
export interface Bid {
  firm: string;
  role: 'candidate' | 'winner';
  offer: number;
  lot: string | null;
  priceFen: number | null;
}

/** A past candidate list or award. */
export interface Contest extends Subject {
  id: number;
  projectId: number;
  publishedAt: number | null;
  /** The whole project's. */
  budgetFen: number | null;
  /** Its project is of the open tender's owner. */
  sameOwner: boolean;
  bids: Bid[];
}

export const pastNoticeOf = ({ id, title, publishedAt }: Contest) => ({ id, title, publishedAt });

export const projectsIn = (contests: readonly Contest[]) =>
  new Set(contests.map(({ projectId }) => projectId)).size;

/** The newest contests that hold at most `mostBids` between them, in their given order. */
export function newestWithin(contests: readonly Contest[], mostBids: number) {
  let room = mostBids;
  const kept = new Set<Contest>();
  for (const contest of contests.toSorted((a, b) => (b.publishedAt ?? 0) - (a.publishedAt ?? 0))) {
    if (contest.bids.length > room) continue;
    room -= contest.bids.length;
    kept.add(contest);
  }
  return contests.filter((contest) => kept.has(contest));
}
