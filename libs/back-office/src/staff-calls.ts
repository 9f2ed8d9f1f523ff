import { endpoint, type Tag } from '@tw/api';
import type { Call } from '@tw/contract';

/** A hook that reads a staff call, and reads it again after any staff action. */
export const staffQuery = <C extends Call>(call: C) =>
  endpoint(call).query({ provides: ['Office'] }).useQuery;

/** A hook that gives a function to send a staff call. It rejects with the failure, for a dialog to show. */
export function staffAction<C extends Call>(call: C, ...alsoStale: Tag[]) {
  const { useMutation } = endpoint(call).mutation({
    invalidates: ['Office', ...alsoStale],
    quiet: true,
  });
  return function useAction() {
    const [send] = useMutation();
    return (input: Parameters<typeof send>[0]) => send(input).unwrap();
  };
}
