import { isEdit, type Call, type InputOf, type OutputOf } from '@tw/contract';
import { ZodNull } from 'zod';
import type { Fields } from '../edits/merge';
import { mergedInput } from '../edits/merged-input';
import type { Platform } from '../platform';
import { assertAllowed } from './access';
import { withFieldsRead } from './field-readers';
import type { Route, RouteContext } from './route';
import type { Gate, Viewer } from './viewer';

const askedIn = ({ input, fileName }: RouteContext) => ({
  ...(Array.isArray(input) ? { ids: input } : (input as object)),
  seen: undefined,
  ...(fileName && { fileName }),
});

/** Runs a handler between two readings of what it acts on. An edit takes its turn, and is merged first. */
function runWatched(
  { exclusively }: Platform,
  { call, handle, read }: Route,
  context: RouteContext,
) {
  async function run() {
    const before = (await read?.(context)) ?? undefined;
    const input = isEdit(call) ? mergedInput(call, context.input as Fields, before) : context.input;
    const result = await handle({ ...context, input });
    const after = call.audit ? ((await read?.(context)) ?? undefined) : undefined;
    return { result: call.output instanceof ZodNull ? null : result, before, after };
  }
  const owner = call.access === 'member' ? context.viewer?.accountId : 'staff';
  return isEdit(call) ? exclusively(`edit ${call.path} ${owner}`, run) : run();
}

/** Runs a handler whose access and input have been checked, under the audit entry that its call names. */
export async function runRoute(platform: Platform, route: Route, context: RouteContext) {
  const { viewer } = context;
  const { audit } = route.call;
  if (viewer) await platform.traces.written(viewer.userId);
  const input = withFieldsRead(context.input, platform.inputFields());
  const run = () => runWatched(platform, route, { ...context, input });
  const { result } = await (audit && viewer
    ? platform.audit.around(viewer, audit, askedIn(context), run)
    : run());
  return result;
}

/** Makes JSON calls as a user from inside the server, with a request's checks and audit entry. */
export const callerFor =
  (platform: Platform, gate: Gate, viewer: Viewer) =>
  async <C extends Call>(call: C, input: InputOf<C>) => {
    const route = platform.routes().find((served) => served.call === call);
    if (!route) throw new Error(`No lib serves ${call.method} ${call.path}.`);
    await assertAllowed(call, gate, viewer);
    const result = await runRoute(platform, route, {
      input: call.input.parse(input),
      viewer,
      brand: await platform.brands.get(viewer.brand),
      client: { ip: '127.0.0.1', headers: {} },
      bytes: Buffer.alloc(0),
      fileName: '',
      setHeader: () => undefined,
    });
    return call.output.parse(result) as OutputOf<C>;
  };

export type CallAsUser = ReturnType<typeof callerFor>;
