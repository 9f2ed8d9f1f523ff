import { get } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { getSignInOptions } from '@tw/contract';
import { listAuditEntries } from '@tw/contract-office';
import { listQueuedRequests, listQueuedTenders } from '@tw/contract-services';
import { brandIds, holdPort } from './testing/installation';
import { createHttpClient, startPlatform } from '@tw/server-platform/testing';
import { install } from './testing';

const notice = {
  title: '砚川镇污水管网改造工程招标公告',
  url: 'https://notices.example/1',
  publishedAt: '2019-05-18 09:00',
  text: '招标人：砚川水务有限公司',
};

const dataOf = async (url: string) => (await (await fetch(url)).json()).data;
const configOf = (origin: string) => dataOf(`${origin}/workbench/common/getPhoneConfig`);

/** `fetch` cannot set Host. */
const answerFor = (url: string, headers: Record<string, string>) =>
  new Promise<{ status?: number; body: string }>((resolve) =>
    get(url, { headers }, async (response) =>
      resolve({
        status: response.statusCode,
        body: (await response.setEncoding('utf8').toArray()).join(''),
      }),
    ),
  );

const oneSentence = (pattern: RegExp) => ({
  exitCode: 1,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^[^\\n]*${pattern.source}[^\\n]*\\n$`)),
});

describe('a real store', () => {
  let product, server;
  beforeAll(async () => {
    product = await install({ STATEBID_URL: 'https://statebid.example' });
    server = await product.serve();
  });

  it.each(brandIds)(
    'serves the %s shell at every address under /admin/, with a strict policy',
    async (brand) => {
      const page = await fetch(`${product.origin(brand)}/admin/informationQuery/bid?keywords=x`);
      const html = await page.text();
      expect(html).toContain((await configOf(product.origin(brand))).name);
      expect(page.headers.get('content-security-policy')).toContain("script-src 'self';");

      const script = await fetch(product.origin(brand) + /src="([^"]+)"/.exec(html)[1]);
      expect(script.headers.get('cache-control')).toContain('immutable');
      expect((await fetch(`${product.origin(brand)}/admin/assets/gone.js`)).status).toBe(404);
    },
  );

  it('picks the brand by host name on either port', async () => {
    const { body } = await answerFor(
      `${product.origin('tender')}/workbench/common/getPhoneConfig`,
      { host: 'statebid.example' },
    );
    expect(JSON.parse(body).data).toMatchObject({ name: '国资招采工作台', demo: false });
  });

  it('logs each request as JSON, without its address', async () => {
    await fetch(`${product.origin()}/workbench/common/getPhoneConfig?ticket=private`);
    expect(await server.stop()).toMatchObject({
      exitCode: process.platform === 'win32' ? null : 0,
    });
    const lines = server.output.stderr.trim().split('\n').map(JSON.parse);
    expect(lines).toContainEqual(
      expect.objectContaining({ route: '/workbench/common/getPhoneConfig', status: 200 }),
    );
    expect(server.output.stderr).not.toContain('private');
  });

  it('never becomes a demo, and `start` serves it as it is', async () => {
    expect(await product.run(['serve', '--demo'])).toMatchObject(oneSentence(/holds real data/));
    expect(await product.run(['demo', 'clear'])).toMatchObject(oneSentence(/not a demo/));
    await product.start(['start']);
    expect(await configOf(product.origin())).toMatchObject({ demo: false });
  });
});

describe('a demo', () => {
  let product, server, firstAnswer;
  beforeAll(async () => {
    product = await install();
    const ready = product.start([
      'start',
      await product.jsonLines([notice]),
      '--today',
      '2019-05-19',
    ]);
    const ask = () => createHttpClient(product.origin()).reply(getSignInOptions, {});
    while (!(firstAnswer = await ask().catch(() => null))) await Promise.race([ready, sleep(20)]);
    server = await ready;
  }, 180_000);

  it('tells an open page that it is starting, until it is filled', () => {
    expect(firstAnswer).toMatchObject({
      status: 503,
      code: '503',
      message: '服务正在启动，请稍后再试',
    });
  });

  it('replays the day that it was given', async () => {
    const { demo, now } = await configOf(product.origin());
    expect(demo).toBe(true);
    expect(Math.abs(now - Date.parse('2019-05-19T12:00+08:00'))).toBeLessThan(13 * 3_600_000);
  });

  it('has marked requests and a tender in its queues, which came through the audited calls', async () => {
    const staff = await product.json('user', 'token', '13800000099', '--brand', 'tender');
    const listed = async (call) =>
      (await createHttpClient(product.origin()).call(call, {}, staff)).items;
    const marked = expect.stringContaining('（演示）');

    const requests = await listed(listQueuedRequests);
    expect(requests.map(({ status, subject }) => [status, subject]).sort()).toEqual([
      ['accepted', marked],
      ['delivered', marked],
      ['submitted', marked],
    ]);
    expect(await listed(listQueuedTenders)).toMatchObject([
      { status: 'submitted', project: marked },
    ]);
    expect(await listed(listAuditEntries)).toContainEqual(
      expect.objectContaining({
        action: 'service-request.answer',
        actor: expect.objectContaining({ name: '演示管理员' }),
      }),
    );
  });

  it.each([
    { 'x-forwarded-for': '203.0.113.9' },
    { forwarded: 'for=203.0.113.9' },
    { host: 'demo.example' },
  ])('refuses a request with %j', async (headers) => {
    expect(await answerFor(`${product.origin()}/admin/`, headers)).toMatchObject({ status: 403 });
  });

  it('is refused by `serve` until it is cleared, which keeps only imported notices', async () => {
    await server.stop();
    expect(await product.run(['serve'])).toMatchObject(oneSentence(/demo clear/));
    expect(
      (await product.run(['user', 'token', '13800000099', '--brand', 'tender'])).exitCode,
    ).toBe(0);

    expect((await product.run(['demo', 'clear'])).exitCode).toBe(0);
    expect(
      (await product.run(['user', 'token', '13800000099', '--brand', 'tender'])).exitCode,
    ).toBe(1);
    expect((await product.json('search')).total).toBe(1);
    const admin = await product.addUser('13900000099', '--brand', 'tender', '--staff', 'admin');
    await product.serve();
    expect(await configOf(product.origin())).toMatchObject({ demo: false });
    const { items } = await createHttpClient(product.origin()).call(listAuditEntries, {}, admin);
    expect(items.filter(({ actor }) => actor !== null)).toEqual([]);
  }, 180_000);
});

describe('a start that cannot succeed says why in one sentence', () => {
  it('names a port in use', async () => {
    const product = await install();
    const port = Number(product.env.PORT) + 1;
    const holder = await holdPort(port);
    const result = await product.run(['serve']).finally(() => holder.close());
    expect(result).toMatchObject(oneSentence(new RegExp(`Port ${port} is in use`)));
  });

  it('names a folder that cannot be written', async () => {
    const product = await install();
    const DATA_DIR = join(await product.file('file', ''), 'data');
    expect(await product.run(['serve'], { DATA_DIR })).toMatchObject(
      oneSentence(/cannot be written/),
    );
  });

  it('keeps a demo off the network', async () => {
    const product = await install({ HOST: '0.0.0.0' });
    expect(await product.run(['serve', '--demo'])).toMatchObject(oneSentence(/this machine only/));
  });

  it('leaves a store of a newer version alone', async () => {
    const product = await install();
    const { platform } = await startPlatform({ env: product.env });
    await platform.db
      .insertInto('migrations')
      .values({ name: 'future/001-x', appliedAt: 0 })
      .execute();
    expect(await product.run(['serve'])).toMatchObject(oneSentence(/newer version/));
  });

  it.each(
    [['serve', '--today', '2019-05-19'], ['serve', '--demo', '--today', 'soon'], ['nonsense']].map(
      (args) => [args],
    ),
  )('exits with 2 on the wrong call %j', async (args) => {
    expect(await (await install()).run(args)).toMatchObject({ exitCode: 2, stdout: '' });
  });
});
