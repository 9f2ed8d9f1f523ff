import type { Row, Listed } from '@tw/server-intake';
import { type SourceProblem, wordsOf } from '../problems';

export type StopCause =
  'throttled' | 'captcha' | 'layout' | 'partial' | 'robots' | 'private' | 'unreachable';

/** The run cannot go on. It resumes from the same place next time. */
export class CollectorStop extends Error {
  constructor(
    override readonly cause: StopCause,
    readonly problem: SourceProblem,
    /** How long the site asked to be left alone. */
    readonly retryAfterMs = 0,
  ) {
    super(wordsOf(problem).en);
  }
}

export type Link = Listed & { url: string };

export interface ListPage {
  links: Link[];
  last: boolean;
  /** How many notices the site says that the whole list has. */
  total?: number;
  /** The list has more, but the site does not show it. */
  cutOff?: boolean;
}

export interface NoticeList {
  /** Names the list in the cursor and in messages. */
  name: string;
  /** The `YYYY-MM-DD` day whose notices it holds, where the site is asked a day at a time. */
  day?: string;
  /** Pages count from 1. */
  page(number: number): Promise<ListPage>;
}

export interface Collector {
  /** Whether a page of known notices means that all later ones are known too. */
  newestFirst: boolean;
  /** The lists of a pass that begins at `startedAt`. */
  lists(pass: { startedAt: number; previousStartedAt: number | null }): NoticeList[];
  /** The whole notice, or the list's own words where its page is gone or on another site. */
  notice(link: Link): Promise<Row>;
}
