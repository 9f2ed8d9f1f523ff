import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { listSourceCoverage } from '@tw/contract-intake';
import { dayMs, hourMs } from '@tw/vocabulary';
import { startCollectors } from '../testing';
import {
  ccgpListPage,
  ggzyListReply,
  type SiteReply,
  startGgzySite,
  startListSite,
} from '../testing/local-site';
import { sourcePresets } from '../presets/catalogue';

async function start<Site>(site: Site, settings: object) {
  const started = await startCollectors();
  const { sources } = started.collectors;
  await sources.save('one', settings);
  await sources.setEnabled('one', true);
  return {
    ...started,
    site,
    sources,
    collect: () => sources.collect('one'),
    state: async () => (await sources.list())[0]!,
  };
}

async function withListSite(count: number, settings = {}) {
  const site = await startListSite(count);
  return start(site, {
    ...sourcePresets.ccgp,
    address: site.address,
    lists: ['/gkzb/'],
    ...settings,
  });
}

const page = (body: string) => `<html><body>${body}</body></html>`;
const at = (wanted: string, reply: SiteReply | string) => (path: string) =>
  path.endsWith(wanted) ? reply : undefined;

describe('a list-and-detail site', () => {
  it('is collected slowly, under its own name, and then only for what is new', async () => {
    const { site, collect, waits, notices } = await withListSite(10, {
      contact: 'ops@example.com',
    });
    site.override = at('/robots.txt', 'User-agent: *\nCrawl-delay: 5');
    expect(await collect()).toMatchObject({ status: 'complete', added: 10 });
    expect(waits).toEqual(site.requests.slice(1).map(() => 5000));
    expect(site.requests[1]?.userAgent).toMatch(/^TenderWorkbench.*ops@example.com/);
    expect((await notices.batches.list({ page: 1, size: 5 })).total).toBe(1);

    site.publish(1);
    site.requests.length = 0;
    expect(await collect()).toMatchObject({ status: 'complete', read: 1, added: 1 });
    expect(site.requests.map(({ path }) => path)).toEqual([
      '/robots.txt',
      '/gkzb/',
      '/gkzb/202603/t11.htm',
      '/gkzb/index_1.htm',
    ]);
  });

  it('is never contacted until it is turned on, except for a preview that stores nothing', async () => {
    const { site, sources, collect, runJobs, notices } = await withListSite(6);
    await sources.setEnabled('one', false);
    await sources.save('new', (await sources.list())[0]!.settings);
    await runJobs();
    await expect(collect()).rejects.toThrow('is off');
    expect(site.requests).toEqual([]);

    const { listed, readings } = await sources.preview('new');
    expect(listed).toHaveLength(4);
    expect(readings[0]).toMatchObject({
      title: '青川县第6号道路改造工程公开招标公告',
      publishedAt: '2026-03-04T09:15:00+08:00',
      province: '四川省',
      buyer: '青川县第6建设局',
      budgetYuan: 6_000_000,
    });
    expect(await notices.count()).toBe(0);
  });

  it('stops with a reason at anything but a whole list, then resumes and misses nothing', async () => {
    const { site, collect, notices } = await withListSite(12);
    const otherSite = await startListSite(1);
    const faults: [string, SiteReply | string][] = [
      ['throttled', page('您的访问过于频繁,请稍后再试。')],
      ['captcha', page('请完成安全验证')],
      ['layout', page('<ul class="redesigned"><li>…</li></ul>')],
      ['partial', ccgpListPage([8, 7, 6, 5]).slice(0, 400)],
      ['partial', ccgpListPage([8, 7])],
      ['throttled', { status: 403 }],
      ['unreachable', { status: 502 }],
      ['layout', { status: 302, headers: { location: otherSite.address } }],
    ];
    for (const [status, reply] of faults) {
      site.override = at('index_1.htm', reply);
      expect(await collect()).toMatchObject({
        status,
        reason: expect.stringContaining(site.address),
      });
    }

    expect(otherSite.requests).toEqual([]);

    site.override = () => undefined;
    site.publish(5);
    expect(await collect()).toMatchObject({ status: 'complete' });
    await collect();
    expect(await notices.count()).toBe(17);
  });

  it('goes on to its other lists when one stays broken, and says so', async () => {
    const { collect } = await withListSite(4, { lists: ['/moved/', '/gkzb/'] });
    expect(await collect()).toMatchObject({ status: 'layout', added: 4 });
    expect(await collect()).toMatchObject({
      status: 'incomplete',
      reason: expect.stringContaining('/moved/'),
    });
  });

  it('obeys robots.txt', async () => {
    const { site, collect } = await withListSite(4);
    site.override = at('/robots.txt', 'User-agent: TenderWorkbench\nDisallow: /gkzb/');
    expect(await collect()).toMatchObject({ status: 'robots', read: 0 });
    expect(site.requests).toHaveLength(1);
  });

  it('backs off on its schedule, for as long as the site asks', async () => {
    const { site, runJobs, clock, state } = await withListSite(4);
    const waitedHours = async () => {
      await runJobs();
      const waitMs = (await state()).nextRunAt - clock.now();
      const asked = site.requests.length;
      clock.advance(waitMs - 60_000);
      await runJobs();
      expect(site.requests).toHaveLength(asked);
      clock.advance(60_000);
      return waitMs / hourMs;
    };
    site.override = at('/gkzb/', { status: 429 });
    expect([await waitedHours(), await waitedHours()]).toEqual([2, 4]);
    site.override = at('/gkzb/', { status: 503, headers: { 'retry-after': '108000' } });
    expect(await waitedHours()).toBe(30);
    site.override = () => undefined;
    expect(await waitedHours()).toBe(1);
  });

  it('is collected by one process at a time', async () => {
    const { collect } = await withListSite(4);
    const results = await Promise.allSettled([collect(), collect()]);
    expect(results.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  });
});

describe('the national platform', () => {
  async function withGgzy(total: number) {
    const site = await startGgzySite(total, '2026-03-04');
    return start(site, {
      ...sourcePresets.ggzy,
      address: site.address,
      provinces: ['四川'],
      stages: ['0101'],
    });
  }

  it("takes each notice's text, and covers the days since its last pass", async () => {
    const { site, sources, collect, clock } = await withGgzy(3);
    expect((await sources.preview('one')).readings[0]).toMatchObject({
      url: `${site.address}/information/deal/html/a/510000/0101/20260304/1.html`,
      publishedAt: '2026-03-04T16:40:00+08:00',
      buyer: '青川县第1建设局',
    });
    expect(await collect()).toMatchObject({ status: 'complete', added: 3 });

    clock.advance(2 * dayMs);
    site.requests.length = 0;
    expect(await collect()).toMatchObject({ status: 'complete', read: 0 });
    const days = new Set(site.requests.flatMap(({ form }) => form.get('TIMEBEGIN') ?? []));
    expect([...days]).toEqual(['2026-03-07', '2026-03-06', '2026-03-05', '2026-03-04']);
  });

  it.each(['', '<div id="mycontent"> </div>'])(
    'links to the original of a page with no body (%#)',
    async (body) => {
      const { site, collect, notices } = await withGgzy(4);
      const original = 'https://jy.example/notice?id=7';
      const bodiless = `<html><body><h4 class="h4_o">青川县道路工程招标公告</h4>
      <p class="p_o"><span class="detail_url"><a href="${original}">原文链接地址</a></span></p>${body}</body></html>`;
      site.override = (path) => (path.includes('/html/b/') ? bodiless : undefined);
      expect(await collect()).toMatchObject({ status: 'complete', added: 4 });
      expect((await notices.matchablesAfter(0, 1))[0].text).toContain(original);
    },
  );

  it('takes a total that just fills the pages which can be reached for a list cut off', async () => {
    const { site, collect } = await withGgzy(100);
    const { data } = ggzyListReply(100, 1, '2026-03-04');
    site.override = (_, form) =>
      form.get('TIMEBEGIN') === '2026-03-04'
        ? JSON.stringify({ code: 200, data: { ...data, current: Number(form.get('PAGENUMBER')) } })
        : undefined;
    expect(await collect()).toMatchObject({ status: 'incomplete', added: 2 });
  });

  it('never takes a refusal or half a list for the end', async () => {
    const { site, collect, notices } = await withGgzy(5);
    const second = ggzyListReply(5, 2, '2026-03-04');
    const faults: [string, string][] = [
      ['throttled', '{"code":800}'],
      ['captcha', '{"code":829}'],
      ['throttled', page('访问被阻断')],
      ['layout', '{"code":200,"data":{"rows":[]}}'],
      ['partial', JSON.stringify(ggzyListReply(0, 2, '2026-03-04'))],
      ['partial', JSON.stringify(second).slice(0, 100)],
      [
        'partial',
        JSON.stringify({
          ...second,
          data: { ...second.data, records: second.data.records.slice(1) },
        }),
      ],
      ['partial', JSON.stringify(ggzyListReply(5, 1, '2026-03-04'))],
    ];
    for (const [status, reply] of faults) {
      site.override = (_, form) => (form.get('PAGENUMBER') === '2' ? reply : undefined);
      expect(await collect()).toMatchObject({ status });
    }
    site.override = () => undefined;
    expect(await collect()).toMatchObject({ status: 'complete', added: 3 });
    expect(await notices.count()).toBe(5);
  });
});

it('imports the finished files of a watched folder, and shelves each with its report', async () => {
  const { collectors, platform, runJobs, notices } = await startCollectors();
  const path = join(platform.config.DATA_DIR, 'inbox');
  await mkdir(path);
  await writeFile(join(path, 'good.csv'), '标题\n甲工程招标公告');
  await writeFile(join(path, 'bad.jsonl'), '{"title":"乙工程招标公告"}\n{"title');
  await writeFile(join(path, 'coming.csv.part'), '标题\n丙工');
  await collectors.sources.save('inbox', { type: 'folder', label: '文件导入', path });
  await collectors.sources.setEnabled('inbox', true);
  await runJobs();

  expect(await notices.count()).toBe(2);
  const left = (await readdir(path, { recursive: true })).filter((name) => name.includes('.'));
  expect(left.map((name) => name.replace(/[\\/].*[\\/]/, ' ')).sort()).toEqual([
    'coming.csv.part',
    'imported good.csv',
    'imported good.csv.report.json',
    'rejected bad.jsonl',
    'rejected bad.jsonl.report.json',
  ]);
  expect(await collectors.sources.list()).toMatchObject([
    { lastStatus: 'incomplete', lastReason: expect.stringContaining('bad.jsonl') },
  ]);
});

it('names each wrong setting', async () => {
  const { collectors } = await startCollectors();
  const settings = {
    ...sourcePresets.ccgp,
    address: 'not an address',
    delaySeconds: 0,
    list: { container: 'ul[', row: 'li' },
  };
  await expect(collectors.sources.save('one', settings)).rejects.toThrow(
    /address: .*delaySeconds: /,
  );
  await expect(
    collectors.sources.save('one', { ...sourcePresets.ccgp, list: settings.list }),
  ).rejects.toThrow('ul[');
});

it("shows members each site's coverage and freshness", async () => {
  const { site, collect, addMember, call, clock, sources } = await withListSite(2);
  const member = await addMember();
  const coverage = () => call(listSourceCoverage, {}, member);
  expect(await coverage()).toMatchObject([
    { label: '中国政府采购网', state: 'behind', notices: 0, checkedAt: null },
  ]);
  await collect();
  const collected = {
    notices: 2,
    provinces: ['四川省'],
    lastPublishedAt: Date.parse('2026-03-04T09:15+08:00'),
  };
  expect(await coverage()).toMatchObject([
    { ...collected, state: 'current', checkedAt: clock.now(), everyMinutes: 60 },
  ]);
  site.override = () => ({ status: 429 });
  await collect();
  expect(await coverage()).toMatchObject([{ state: 'behind' }]);
  await sources.setEnabled('one', false);
  expect(await coverage()).toMatchObject([{ ...collected, state: 'imported' }]);
});
