import type { Call, OutputOf } from '@tw/contract';
import { useCallback } from 'react';
import { useAppDispatch } from '../store';
import { api } from './api';
import type { Argument } from './endpoint';
import { requestFor, type ApiRequest } from './request';

const { send } = api.injectEndpoints({
  endpoints: (build) => ({
    send: build.mutation<unknown, ApiRequest>({ query: (request) => request }),
  }),
}).endpoints;

/** Sends a call that is known only at run time. The promise rejects with a `Failure`. */
export function useSend() {
  const dispatch = useAppDispatch();
  return useCallback(
    <C extends Call>(call: C, input: Argument<C>, options: { quiet?: boolean } = {}) => {
      const request = { ...requestFor(call, input), ...options };
      return dispatch(send.initiate(request, { track: false })).unwrap() as Promise<OutputOf<C>>;
    },
    [dispatch],
  );
}

/** Saves the file that a call answers with. A plain link cannot, since the token travels in a header. */
export function useDownload<C extends Call>(call: C) {
  const [start, { isLoading }] = send.useMutation();
  const download = (input: Argument<C>) =>
    void start({ ...requestFor(call, input), download: true });
  return [download, { isLoading }] as const;
}
