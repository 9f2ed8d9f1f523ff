import { endpoint, type Tag } from '@tw/api';
import type { Call } from '@tw/contract';

/** A hook that reads a staff call, and reads it again after any staff action. */
export const staffQuery = <C extends Call>(call: C) =>
  endpoint(call).query({ provides: ['Office'] }).useQuery;

/** A staff call for a form to send. */
export const staffAction = <C extends Call>(call: C, ...alsoStale: Tag[]) =>
  endpoint(call).action(['Office', ...alsoStale]);

/** A hook for a control that acts at once. A failure is a toast. */
export const staffMutation = <C extends Call>(call: C, ...alsoStale: Tag[]) =>
  endpoint(call).mutation({ invalidates: ['Office', ...alsoStale] }).useMutation;
