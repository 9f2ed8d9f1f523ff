import { upgradeHintOf } from '@tw/api';
import type { ReactNode } from 'react';
import { Locked } from '../viewer/locked';
import { ErrorState, Loading } from './states';

interface Props<Data> {
  query: { data?: Data; error?: unknown; isFetching: boolean; refetch: () => unknown };
  children: (data: Data) => ReactNode;
}

/** Draws a query's data, or else its loading, locked or error state. */
export function QueryState<Data>({
  query: { data, error, isFetching, refetch },
  children,
}: Props<Data>) {
  if (error && !isFetching) {
    const hint = upgradeHintOf(error);
    return hint ? (
      <Locked lacking={hint.lacking} level={hint.level} />
    ) : (
      <ErrorState error={error} onRetry={refetch} />
    );
  }
  return data === undefined ? <Loading /> : children(data);
}
