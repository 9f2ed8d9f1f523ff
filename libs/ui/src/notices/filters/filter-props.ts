import type { NoticeQuery } from '@tw/contract';

export interface FilterProps {
  query: NoticeQuery;
  /** Receives the whole query with the change made. */
  onChange: (query: NoticeQuery) => void;
}
