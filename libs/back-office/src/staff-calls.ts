import { endpoint, type Tag } from '@tw/api';
import type { Call } from '@tw/contract';

/** A hook that reads a staff call, and reads it again after any staff action. */
export const staffQuery = <C extends Call>(call: C) =>
  endpoint(call).query({ provides: ['Office'] }).useQuery;

/** A hook that gives a function to send a staff call from a dialog. */
export const staffAction = <C extends Call>(call: C, ...alsoStale: Tag[]) =>
  endpoint(call).action(['Office', ...alsoStale]);
