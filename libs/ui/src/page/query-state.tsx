import { upgradeHintOf } from '@tw/api';
import type { ComponentProps, ReactNode } from 'react';
import { Locked } from '../viewer/locked';
import { Empty, ErrorState, Loading } from './states';

type List = unknown[] | { items: unknown[] };

const isEmpty = (list: List) => (Array.isArray(list) ? list : list.items).length === 0;

interface Props<Data> {
  query: {
    data?: Data;
    currentData?: Data;
    error?: unknown;
    isFetching: boolean;
    refetch: () => unknown;
  };
  /** Shown in place of a list with no rows. */
  empty?: Data extends List ? ComponentProps<typeof Empty> : never;
  children: (data: Data) => ReactNode;
}

/** Draws a query's data, or else its loading, empty, locked or error state. */
export function QueryState<Data>({
  query: { data, currentData, error, isFetching, refetch },
  empty,
  children,
}: Props<Data>) {
  const hint = upgradeHintOf(error);
  if (hint && !isFetching) return <Locked {...hint} />;
  // A renewal that fails leaves the page as it was, with whatever the member has typed into it.
  if (error && !isFetching && currentData === undefined)
    return <ErrorState error={error} onRetry={refetch} />;
  if (data === undefined) return <Loading />;
  return empty && isEmpty(data as List) ? <Empty {...empty} /> : children(data);
}
