import type { Draft } from '@reduxjs/toolkit';
import {
  codes,
  isEdit,
  type Call,
  type Edit,
  type InputOf,
  type OutputOf,
  type Seen,
} from '@tw/contract';
import type { z } from 'zod';
import type { Failure } from '../failures/failure';
import { selectSession, type WithSession } from '../session/session';
import type { AppDispatch } from '../store';
import { api } from './api';
import type { Tag } from './cache-tags';
import { requestFor } from './request';

/** A call's input. It may be left out when every field is optional; an upload adds `file`. */
type Input<C extends Call> =
  // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- RTK Query marks an optional argument with void
  | (Record<string, never> extends InputOf<C> ? void : never)
  | InputOf<C>
  | (C['method'] extends 'GET'
      ? never
      : (InputOf<C> extends Record<string, never> ? unknown : InputOf<C>) & { file: Blob });

/** An edit must say what its form was opened with. */
export type Argument<C extends Call> = C extends Edit ? InputOf<C> & { seen: Seen } : Input<C>;

/** What a form does with its input. `seen` is the record that the form was opened with. */
export interface Action<Input, Output> {
  (input: Input, context: { dispatch: AppDispatch; seen: Seen }): Promise<Output>;
  schema?: z.ZodType;
}

type Tags<C extends Call> = Tag[] | ((input: InputOf<C>) => Tag[]);

interface Options {
  /** No toast on failure: the caller shows `failureMessage(error)` itself. A dead session still signs out. */
  quiet?: boolean;
}

/** Someone else has changed or removed what was acted on, so the page shows a state that is past. */
const meansStale = ({ code }: Failure) => code === codes.conflict || code === codes.notFound;

let declared = 0;

/** Turns a call of the contract into typed hooks, with `.query()` and `.mutation()`, or a form's `.action()`. */
export function endpoint<C extends Call>(call: C) {
  // Two features may declare one call with different options, so each declaration has its own name.
  const nameOf = () => `${call.method} ${call.path} #${++declared}` as 'endpoint';
  const tagsFor = (tags: Tags<C>, input: unknown) =>
    Array.isArray(tags) ? tags : tags(input as InputOf<C>);

  function query({ provides = [], quiet }: Options & { provides?: Tags<C> } = {}) {
    const name = nameOf();
    const implied: Tag[] = call.access === 'public' ? [] : ['SignedIn'];
    const { endpoints, util } = api.injectEndpoints({
      endpoints: (build) => {
        const definition = build.query<OutputOf<C>, Argument<C>>({
          query: (input) => ({ ...requestFor(call, input), quiet }),
          providesTags: (_data, _error, input) => [...implied, ...tagsFor(provides, input)],
          forceRefetch: ({ state, endpointState }) =>
            (endpointState?.startedTimeStamp ?? Infinity) <
            selectSession(state as unknown as WithSession).refreshedAt,
        });
        return { [name]: definition } as Record<typeof name, typeof definition>;
      },
    });

    /** Edits every cached reply of this query in place, to show a change without asking again. */
    const patch =
      (edit: (data: Draft<OutputOf<C>>) => void) =>
      (
        dispatch: AppDispatch,
        getState: () => Parameters<typeof util.selectCachedArgsForQuery>[0],
      ) => {
        for (const input of util.selectCachedArgsForQuery(getState(), name)) {
          dispatch(
            util.updateQueryData(name, input, (data) => void edit(data as Draft<OutputOf<C>>)),
          );
        }
      };

    return { ...endpoints[name], patch };
  }

  function mutation({
    invalidates = [],
    ...options
  }: Options & { invalidates?: Tags<C>; keepalive?: boolean } = {}) {
    const name = nameOf();
    return api.injectEndpoints({
      endpoints: (build) => {
        const definition = build.mutation<OutputOf<C>, Argument<C>>({
          query: (input) => ({ ...requestFor(call, input), ...options }),
          invalidatesTags: (_data, error, input) =>
            !error || meansStale(error) ? tagsFor(invalidates, input) : [],
        });
        return { [name]: definition } as Record<typeof name, typeof definition>;
      },
    }).endpoints[name];
  }

  /** What a form sends. It rejects with the failure, for the form to show. */
  function action(invalidates: Tags<C> = []) {
    const { initiate } = mutation({ invalidates, quiet: true });
    const send: Action<InputOf<C>, OutputOf<C>> = (input, { dispatch, seen }) => {
      const argument = isEdit(call) ? { ...(input as object), seen } : input;
      return dispatch(
        initiate(argument as Parameters<typeof initiate>[0], { track: false }),
      ).unwrap();
    };
    return Object.assign(send, {
      schema: call.input,
      isEdit: isEdit(call) as C extends Edit ? true : false,
    });
  }

  return { query, mutation, action };
}
