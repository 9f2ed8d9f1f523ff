import type { Collection, Deadlines, NoticeFacts, Requirements, TermChange } from '@tw/vocabulary';

/** What a page changed when it came again, as the record with this id. */
export interface Revision {
  recordId: number;
  changes: TermChange[];
}

/** A notice's facts, with those that only the store knows or only other collections have. */
export interface Facts extends NoticeFacts {
  /** The result of an approval, or the stage of a proposed project. */
  stage: string | null;
  /** The matter of an approval, or the type of a proposed project. */
  projectType: string | null;
  /** Oldest first. */
  revisions?: Revision[];
  /** Staff have entered the sum awarded, so the project's budget casts no doubt on it. */
  priceConfirmed?: true;
}

/** Facts that a file states in columns of their own. An investment goes in `budgetFen`. */
export type RecordColumns = Partial<Omit<Facts, 'deadlines' | 'requirements'>> & {
  deadlines?: Partial<Deadlines>;
  requirements?: Partial<Requirements>;
};

/** What one source said. Null, an empty string and an empty list all say nothing. */
export interface NoticeRecord {
  collection?: Collection;
  title: string;
  url?: string | null;
  publishedAt?: number | null;
  text?: string | null;
  /** Read in place of `text` when both are given. */
  html?: string | null;
  columns?: RecordColumns;
}

export type RecordOutcome = 'added' | 'updated' | 'unchanged';
