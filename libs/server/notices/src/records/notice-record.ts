import type { Collection, Deadlines, NoticeFacts, Requirements } from '@tw/contract';

/** A notice's facts, with the two that only approvals and proposed projects have. */
export interface Facts extends NoticeFacts {
  /** The result of an approval, or the stage of a proposed project. */
  stage: string | null;
  /** The matter of an approval, or the type of a proposed project. */
  projectType: string | null;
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
