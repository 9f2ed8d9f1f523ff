import { defineEvent } from '@tw/server-platform';

/** One write's effect on notices. No id is in two of `added`, `changed` and `removed`. */
export interface NoticesStored {
  cause: 'import' | 'undo' | 'reread' | 'correction';
  batchId: number | null;
  /** Notices that did not exist before. A copy from a second site changes a notice and adds none. */
  added: number[];
  /** Those of `added` that are back after an undo or a take-down. */
  returned?: number[];
  /** Notices whose facts, body or project changed, or whose deadline or status a later notice moved. */
  changed: number[];
  /** Those of `changed` whose page came again with other terms, each with the record that brought them. */
  revised?: [id: number, recordId: number][];
  removed: number[];
}

export const noticeStored = defineEvent<NoticesStored>('noticeStored');
