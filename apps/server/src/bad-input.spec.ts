// A longer or another run: INPUTS_PER_CALL=200 INPUTS_SEED=2 npm test -- bad-input
import { once } from 'node:events';
import { request } from 'node:http';
import { pathToFileURL } from 'node:url';
import * as contract from '@tw/contract-all';
import { createHttpClient, startPlatform } from '@tw/server-platform/testing';
import fc from 'fast-check';
import { inputsFor } from './testing/inputs';
import { installFilled } from './testing/kept-stores';

const numRuns = Number(process.env.INPUTS_PER_CALL ?? 6);
const seed = Number(process.env.INPUTS_SEED ?? 1);
jest.setTimeout(30_000 * numRuns);

/** Things are made before they are used and removed, and staff come after those whom they might shut out. */
const turnOf = (call) =>
  10 * ['key', 'public', 'member', 'staff'].indexOf(call.access) +
  (call === contract.logout ? 9 : ['POST', 'PUT', 'GET', 'DELETE'].indexOf(call.method));
const calls = contract
  .callsIn(contract)
  .map(({ call }) => call)
  .sort((a, b) => turnOf(a) - turnOf(b));
const noAnswer = 599;
const nameOf = ({ method, path }) => `${method} ${path}`;

let site, server, client, platform;
const callers = { public: {} } as Record<contract.Access, { token?: string }>;

beforeAll(async () => {
  site = await installFilled({ LOG_LEVEL: 'error' });
  callers.member = await site.addUser('13900000002', '--level', '至尊会员');
  // The fourth account, whose id and phone no input names.
  callers.staff = await site.addUser('13900000003', '--staff', 'admin');
  // Whatever source or robot an input sets up, this server can reach nobody.
  const offline = await site.file(
    'offline.mjs',
    `import { Socket } from 'node:net';
    globalThis.fetch = async () => { throw new TypeError('offline'); };
    // The address guard has a fetch of its own, which refuses loopback by itself.
    const { connect } = Socket.prototype;
    Socket.prototype.connect = function (...given) {
      const { host = 'localhost' } = given.flat()[0];
      if (!['localhost', '127.0.0.1'].includes(host)) throw new TypeError('offline');
      return connect.apply(this, given);
    };`,
  );
  server = await site.start(['serve', '--no-jobs'], {
    NODE_OPTIONS: `--import=${pathToFileURL(offline)}`,
  });
  ({ platform } = await startPlatform({ env: site.env }));
  client = createHttpClient(site.origin());
  callers.key = {
    token: (await client.call(contract.createApiKey, { name: '测试' }, callers.member)).secret,
  };
});

/** The server refuses by the declared length, and closes the connection on the rest. */
async function statusOf(
  call,
  { type = 'application/json', body = '', length = Buffer.byteLength(body) },
) {
  const { token } = callers[call.access];
  const sent = request(site.origin() + call.path.replace(/\{\w+\}/g, '1'), {
    method: call.method,
    agent: false,
    headers: {
      'content-type': type,
      'content-length': length,
      ...(token && { authorization: `Bearer ${token}` }),
    },
  });
  const [response] = await once(sent.end(body), 'response');
  await response.toArray();
  return response.statusCode;
}

const nested = fc
  .tuple(fc.constantFrom(['[', ']'], ['{"a":', '}']), fc.integer({ min: 22, max: 20_000 }))
  .map(([[open, close], depth]) => ({
    body: `{"a":${open.repeat(depth)}1${close.repeat(depth)}}`,
  }));

const badBodies = {
  malformed: fc.oneof(
    fc.json().map((json) => ({ body: `{"a":${json}` })),
    fc
      .constantFrom('text/plain', ';;', 'multipart/form-data', 'multipart/form-data; boundary=x')
      .map((type) => ({
        type,
        body: '--x\r\ncontent-disposition: form-data; name="file"; filename="a"\r\n\r\n半',
      })),
  ),
  oversized: fc.integer({ min: 2 ** 20 + 1 }).map((length) => ({ body: '{', length })),
  'deeply nested': nested,
};

it.each(Object.keys(badBodies))('refuses %s bodies on every call that takes one', async (kind) => {
  const taking = calls.filter(({ method }) => method !== 'GET');
  const bodies = fc.sample(fc.noBias(badBodies[kind]), { seed, numRuns: taking.length });
  const faults = [];
  for (const [at, call] of taking.entries()) {
    const status = await statusOf(call, bodies[at]);
    if (![400, 404, 413].includes(status)) faults.push(`${nameOf(call)}: ${status}`);
  }
  expect(taking.length).toBeGreaterThan(80);
  expect(faults).toEqual([]);
});

it('never fails on extreme, dangling or misfitting values, on any call', async () => {
  const faults = [];
  const succeeded = new Set();
  for (const [at, call] of calls.entries()) {
    await platform.db.deleteFrom('rateLimits').execute();
    const inputs = fc.sample(inputsFor(call), { seed: seed * 1000 + at, numRuns });
    for (const input of new Map(inputs.map((one) => [JSON.stringify(one), one])).values()) {
      const { status } = await client
        .reply(call, input, callers[call.access])
        .catch(() => ({ status: noAnswer }));
      if (status < 400) succeeded.add(call);
      // A lost session would hide every later call.
      const isShutOut = status === 401 && call.access !== 'public' && call !== contract.logout;
      if (status === 500 || status === noAnswer || isShutOut) {
        faults.push(
          `${nameOf(call)}: ${status} for ${JSON.stringify(input).replace(/(.)\1{20,}/g, '$1…')}`,
        );
        break;
      }
    }
  }
  const causes = server.output.stderr.match(/(?<="message":").*?(?=","stack")/g) ?? [];
  expect([...faults, ...causes]).toEqual([]);
  expect(succeeded.size).toBeGreaterThan(calls.length / 2);
});
