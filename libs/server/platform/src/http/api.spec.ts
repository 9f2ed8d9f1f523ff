import { call } from '@tw/contract';
import { id, noInput, noOutput, rawOutput } from '@tw/vocabulary';
import { z } from 'zod';
import { startPlatform, viewerWith } from '../testing';
import { openApiDocument } from './openapi';
import { RawReply } from './raw-reply';
import { route } from './route';
import { callerFor } from './run-route';

const define = (method, path, rest) =>
  call({
    method,
    path,
    summary: path,
    access: 'public',
    input: noInput,
    output: noOutput,
    ...rest,
  });

const found = z.object({
  id,
  tags: z.array(z.number()).default([]),
  open: z.boolean().optional(),
  secret: z.string().optional(),
});
const find = define('GET', '/notes/{id}', {
  input: found,
  output: found,
  headers: { secret: 'X-Secret' },
});
const save = define('POST', '/notes', {
  access: 'member',
  input: z.object({ text: z.string().max(5, '太长'), size: id.optional() }),
});
const refund = define('POST', '/refunds', { access: 'staff', roles: ['finance'] });
const rank = define('GET', '/rankings', { access: 'member', right: 'rankings' });
const leak = define('GET', '/leak', { output: z.object({ name: z.string() }) });
const crash = define('GET', '/crash', {});
const upload = define('POST', '/upload', { upload: { maxBytes: 2 ** 20 }, output: z.string() });
const callback = define('POST', '/callback', { rawBody: true, output: rawOutput });

let t;
beforeAll(async () => {
  t = await startPlatform();
  t.useGate({
    viewerOf: async (token, brand) => {
      const staffRoles = ['admin', 'finance', 'support'].filter((role) => role === token);
      const principal = {
        userId: 1,
        accountId: 1,
        brand,
        sessionId: 1,
        staffRoles,
        suspended: token === 'suspended',
      };
      return viewerWith(principal, { granted: token === 'platinum' ? ['rankings'] : [] });
    },
  });
  const routes = [
    route(find, ({ input }) => input),
    ...[save, refund, rank].map((made) => route(made, () => null)),
    route(leak, () => ({ name: '甲', passwordHash: 'x' })),
    route(crash, () => Promise.reject(new Error('failed on purpose'))),
    route(upload, ({ bytes, fileName }) => `${fileName} ${bytes.length}`),
    route(callback, ({ bytes }) => RawReply.download(bytes, 'text/plain', '回执"\r\n.txt')),
  ];
  await t.mount({ migrations: [], jobs: [], routes });
});

it.each([
  [save, undefined, '401', 401],
  [save, 'suspended', '403', 403],
  [refund, 'member', '403', 403],
  [refund, 'support', '403', 403],
  [refund, 'finance', '200', 200],
  [refund, 'admin', '200', 200],
  [rank, 'member', '430', 403],
  [rank, 'platinum', '200', 200],
])('settles access before input: case %#', async (made, token, code, status) => {
  expect(await t.reply(made, {}, { token })).toMatchObject({ code, status });
});

it('holds a call from inside the server to the same roles and input', async () => {
  const viewer = viewerWith({ userId: 1, accountId: 1, brand: 'alpha', staffRoles: ['support'] });
  const asSupport = callerFor(t.platform, {}, viewer);
  expect(await asSupport(find, { id: 7 })).toEqual({ id: 7, tags: [] });
  await expect(asSupport(refund, {})).rejects.toMatchObject({ code: '403' });
  await expect(asSupport(save, { text: '一二三四五六' })).rejects.toThrow('太长');
});

it('types the fields of an address, and takes a secret only from its header', async () => {
  const input = { id: 7, tags: [3], open: false, secret: '密 码' };
  expect(await t.call(find, input)).toEqual(input);
  expect((await t.api().inject('/notes/7?secret=x')).json().data).toEqual({ id: 7, tags: [] });
  expect(t.logLines.join()).not.toContain('secret');
});

it.each([
  ['{"text":"一二三四五六"}', '400', /^太长$/],
  ['{"text":"","size":"大"}', '400', /^size：/],
  ['{"text":', '400', /JSON/],
  ['{"text":"\\u0000"}', '400', /空字符/],
  [`{"text":"","x":${'['.repeat(9000)}${']'.repeat(9000)}}`, '400', /嵌套/],
  [`"${'x'.repeat(2 ** 20)}"`, '413', /上限/],
])('names the cause of bad input: case %#', async (payload, code, message) => {
  const headers = { authorization: 'Bearer member', 'content-type': 'application/json' };
  const reply = await t.api().inject({ method: 'POST', url: '/notes', headers, payload });
  expect(reply.json()).toMatchObject({ code, message: expect.stringMatching(message) });
});

it('sends only what the contract names', async () => {
  expect(await t.call(leak, {})).toEqual({ name: '甲' });
});

it('logs a fault of its own and tells the caller nothing of it', async () => {
  const { status, body, data } = await t.reply(crash, {});
  expect(status).toBe(500);
  expect(body).not.toContain('purpose');
  expect(t.logLines.find((line) => line.includes('failed on purpose'))).toContain(data.requestId);
});

it('takes an upload up to its limit', async () => {
  expect(await t.call(upload, {}, { bytes: Buffer.alloc(2 ** 20), fileName: '标志.png' })).toBe(
    '标志.png 1048576',
  );
  expect(await t.reply(upload, {}, { bytes: Buffer.alloc(2 ** 20 + 1) })).toMatchObject({
    code: '413',
    message: '文件不能超过 1 MB',
  });
});

it('keeps a raw body byte for byte, and a file name as text', async () => {
  const reply = await t.reply(
    callback,
    {},
    { bytes: '{ "a" : 1 }', headers: { 'content-type': 'application/json' } },
  );
  expect(reply.body).toBe('{ "a" : 1 }');
  expect(reply.headers['content-disposition']).toBe(
    "attachment; filename*=UTF-8''%E5%9B%9E%E6%89%A7%22%0D%0A.txt",
  );
});

it('describes where each field travels', () => {
  const { paths } = openApiDocument([find, save], { title: 'Test', version: '1' });
  expect(
    paths['/notes/{id}'].get.parameters.map((parameter) => `${parameter.in} ${parameter.name}`),
  ).toEqual(['path id', 'query tags', 'query open', 'header X-Secret']);
  expect(paths['/notes'].post.requestBody.content['application/json'].schema.required).toEqual([
    'text',
  ]);
});
