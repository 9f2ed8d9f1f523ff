import type { Row, Listed } from '@tw/server-intake';
import { type SourceProblem, wordsOf } from '../problems';

export type StopCause =
  'throttled' | 'captcha' | 'layout' | 'partial' | 'robots' | 'private' | 'unreachable';

/** A site did not give what it was asked for. */
export class CollectorStop extends Error {
  constructor(
    override readonly cause: StopCause,
    readonly problem: SourceProblem,
    /** How long the site asked to be left alone. */
    readonly retryAfterMs = 0,
    /** What is known of a notice until its page can be read. */
    readonly meanwhile?: Row,
  ) {
    super(wordsOf(problem).en);
  }
}

export type Link = Listed & { url: string };

export interface ListPage {
  links: Link[];
  last: boolean;
  /** The title of a dated row that gave no address, and so is missing from `links`. */
  unlinked?: string;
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
  /** Shorter lists that hold its notices between them, for when it is cut off. */
  parts?(): NoticeList[];
}

export interface Collector {
  /** Whether a page of known notices means that all later ones are known too. */
  newestFirst: boolean;
  /** The lists of a pass that begins at `startedAt`. */
  lists(pass: { startedAt: number; previousStartedAt: number | null }): NoticeList[];
  /** The whole notice, or the list's own words where its page is on another site. */
  notice(link: Link): Promise<Row>;
  /** Its page is not fetched, since it is on another site. */
  isElsewhere(link: Link): boolean;
}
