import type {
  Collection,
  Industry,
  NoticeKind,
  PartyRole,
  ProcurementMethod,
  RangedFact,
  WorkType,
} from '@tw/vocabulary';

/** A notice as matching sees it. */
export interface Matchable {
  id: number;
  projectId: number | null;
  collection: Collection;
  /** The title and the body text as written, contact details included. */
  title: string;
  text: string;
  kind: NoticeKind;
  province: string | null;
  city: string | null;
  county: string | null;
  workType: WorkType | null;
  method: ProcurementMethod | null;
  industry: Industry | null;
  /** The names of the required qualifications, without their grades. */
  qualifications: string[];
  /** What each lot demands, from `demandKey`. */
  demand: string | null;
  stage: string | null;
  projectType: string | null;
  /** A party known by several names may be listed under each. */
  parties: { role: PartyRole; name: string }[];
  publishedAt: number | null;
  /** The sum awarded, else the budget or the investment. */
  amountFen: number | null;
  /** The facts that a query can bound. One that is left out is unknown. */
  figures: Partial<Record<RangedFact, number | null>>;
  /** When bids close, after the amendments of the notice's project. */
  deadline: number | null;
}
