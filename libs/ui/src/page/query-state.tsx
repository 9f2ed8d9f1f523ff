import { upgradeHintOf } from '@tw/api';
import type { ReactNode } from 'react';
import { Locked } from '../viewer/locked';
import { ErrorState, Loading } from './states';

interface Props<Data> {
  query: {
    data?: Data;
    currentData?: Data;
    error?: unknown;
    isFetching: boolean;
    refetch: () => unknown;
  };
  children: (data: Data) => ReactNode;
}

/** Draws a query's data, or else its loading, locked or error state. */
export function QueryState<Data>({
  query: { data, currentData, error, isFetching, refetch },
  children,
}: Props<Data>) {
  const hint = upgradeHintOf(error);
  if (hint && !isFetching) return <Locked {...hint} />;
  // A renewal that fails leaves the page as it was, with whatever the member has typed into it.
  if (error && !isFetching && currentData === undefined)
    return <ErrorState error={error} onRetry={refetch} />;
  return data === undefined ? <Loading /> : children(data);
}
