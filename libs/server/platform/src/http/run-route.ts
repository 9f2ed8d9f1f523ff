import type { Call, InputOf, OutputOf } from '@tw/contract';
import type { Platform } from '../platform';
import { assertAllowed } from './access';
import type { Route, RouteContext } from './route';
import type { Gate, Viewer } from './viewer';

const askedIn = ({ input, fileName }: RouteContext) => ({
  ...(Array.isArray(input) ? { ids: input } : (input as object)),
  ...(fileName && { fileName }),
});

/** Runs a handler whose access and input have been checked, under the audit entry that its call names. */
export async function runRoute(
  { audit, traces }: Platform,
  { call, handle }: Route,
  context: RouteContext,
) {
  const { viewer } = context;
  if (viewer) await traces.written(viewer.userId);
  return call.audit && viewer
    ? audit.around(viewer, call.audit, askedIn(context), () => handle(context))
    : handle(context);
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
