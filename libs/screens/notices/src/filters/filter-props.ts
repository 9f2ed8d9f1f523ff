import type { NoticeQuery } from '@tw/vocabulary';

export interface FilterProps {
  query: NoticeQuery;
  /** Receives the whole query with the change made. */
  onChange: (query: NoticeQuery) => void;
}
