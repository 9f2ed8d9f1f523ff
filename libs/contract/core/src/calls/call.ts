import { noInput, noOutput, type Right, type StaffRole } from '@tw/vocabulary';
import type { z } from 'zod';
import type { AuditAction } from './audit-actions';

export type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

/**
 * `member` is anyone signed in, staff included. An administrator passes every list of roles.
 * A `key` call takes an API key and no session, and an API key opens no other call.
 */
export type Access = 'public' | 'member' | 'staff' | 'key';

export interface Call<
  Input extends z.ZodType = z.ZodType,
  Output extends z.ZodType = z.ZodType,
  A extends Access = Access,
> {
  method: Method;
  /** `{name}` takes the input field of that name. */
  path: string;
  summary: string;
  access: A;
  /** What the member's level must include. */
  right?: Right;
  /** The staff roles that may make a `staff` call; every role, where absent. */
  roles?: readonly StaffRole[];
  /** What the audit log calls this `staff` call. Every one but a GET says; false if it only reads. */
  audit?: AuditAction | false;
  /** Open to a suspended sub-account, which may otherwise make no `member` call. */
  whileSuspended?: true;
  /** Path fields, then the query string (GET) or the JSON body (other methods). */
  input: Input;
  /** The `data` of the reply. */
  output: Output;
  /** Input fields that travel in a header, URI-encoded, to stay out of URLs and logs. */
  headers?: Readonly<Record<string, string>>;
  /** The body is multipart with one file; the input travels in the query string. */
  upload?: { maxBytes: number };
  /** The body is kept as it was sent, for a signature check; the input travels in the query string. */
  rawBody?: true;
}

/** A call that leaves out `input` takes nothing, and one that leaves out `output` answers null. */
export type Declared<Input extends z.ZodType, Output extends z.ZodType, A extends Access> = Omit<
  Call<Input, Output, A>,
  'input' | 'output'
> & { input?: Input; output?: Output };

export const call = <
  A extends Access,
  Input extends z.ZodType = typeof noInput,
  Output extends z.ZodType = typeof noOutput,
>(
  declared: Declared<Input, Output, A>,
) =>
  ({ input: noInput, output: noOutput, ...declared }) as Call<NoInfer<Input>, NoInfer<Output>, A>;

/** What a caller sends. */
export type InputOf<C extends Call> = z.input<C['input']>;

/** What a caller receives. */
export type OutputOf<C extends Call> = z.output<C['output']>;

export const sendsJsonBody = ({ method, upload, rawBody }: Call) =>
  method !== 'GET' && !upload && !rawBody;

const isCall = (value: unknown): value is Call =>
  typeof value === 'object' && value !== null && 'access' in value && 'path' in value;

/** The calls among a module's exports, each with its export's name. An export may be a record of calls. */
export const callsIn = (exported: object) =>
  Object.entries(exported).flatMap(([name, value]: [string, unknown]) =>
    (isCall(value) ? [value] : Object.values(value ?? {}).filter(isCall)).map((one) => ({
      name,
      call: one,
    })),
  );
