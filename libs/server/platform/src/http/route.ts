import type { IncomingHttpHeaders } from 'node:http';
import type { Call, Edit } from '@tw/contract';
import type { z } from 'zod';
import type { Brand } from '../store/brands';
import type { RawReply } from './raw-reply';
import type { Viewer } from './viewer';

export interface Client {
  /** The caller's address, behind a trusted proxy too. */
  ip: string;
  headers: IncomingHttpHeaders;
}

export interface RouteContext<C extends Call = Call> {
  input: z.output<C['input']>;
  viewer: C['access'] extends 'public' ? null : Viewer;
  brand: Brand;
  client: Client;
  /** The file of an `upload` call or the body of a `rawBody` call; otherwise empty. */
  bytes: Buffer;
  /** The name that an uploaded file had on the sender's machine. */
  fileName: string;
  setHeader(name: string, value: string): void;
}

/** A call with no output answers null, whatever its handler gives. */
type Result<C extends Call> = C['output'] extends z.ZodNull
  ? unknown
  : z.input<C['output']> | RawReply;

/** A stored record, in its calls' field names. `about` names it, where no `name`, `title` or `label` does. */
type Stored = object | null | undefined;

/** Reads what a call acts on: an edit is merged with it, and the audit log tells how it changed. */
type Reader<C extends Call> = (context: RouteContext<C>) => Stored | Promise<Stored>;

export interface Route {
  call: Call;
  handle(context: RouteContext): unknown;
  read?: Reader<Call>;
}

/** The handler runs only once access and input have been checked, and its result is checked in turn. */
export function route<C extends Call>(
  call: C,
  handle: (context: RouteContext<C>) => Result<C> | Promise<Result<C>>,
  ...[read]: C extends Edit ? [read: Reader<C>] : [read?: Reader<C>]
): Route {
  return { call, handle, read } as Route;
}
