import { dayMs, minuteMs, shanghaiDay } from '@tw/vocabulary';
import { epointSearch } from '../presets/families';
import { startCollectors } from '../testing';
import { startLocalSite } from '../testing/local-site';
import { standInFamilies, startStandIn } from '../testing/stand-ins';

async function start(settings) {
  const t = await startCollectors();
  const { sources } = t.collectors;
  await sources.save('site', { label: '青川', ...settings });
  await sources.setEnabled('site', true);
  return {
    ...t,
    now: t.platform.clock.now(),
    collect: () => sources.collect('site'),
    preview: () => sources.preview('site'),
  };
}

it.each(standInFamilies)('collects every page of a %s site once, with bodies', async (family) => {
  const site = await startStandIn(family);
  const t = await start({ ...site.settings, pageSize: 2 });
  for (const back of [0, 1, 2, 3, 4]) site.publish(t.now - back * minuteMs);
  site.publish(t.now, { code: 'another' });
  expect(await t.collect()).toMatchObject({ status: 'complete', added: 5 });
  site.publish(t.now);
  expect(await t.collect()).toMatchObject({ status: 'complete', added: 1, updated: 0 });
  const [reading] = (await t.preview()).readings;
  expect(reading).toMatchObject({
    title: '青川县第7号道路改造工程招标公告',
    buyer: '青川县第7建设局',
    publishedAt: expect.stringContaining(shanghaiDay(t.now)),
    url: expect.stringContaining(site.address),
  });
});

describe('a search that answers wrongly without an error', () => {
  async function collectWith(change) {
    const site = await startStandIn('epointSearch');
    const t = await start(epointSearch({ address: site.address, codes: ['002001'], ...change }));
    site.publish(t.now - 3 * dayMs);
    site.publish(t.now - 700 * dayMs);
    return { site, ...t };
  }

  it('is complete on days that are really empty', async () => {
    expect(await (await collectWith({})).collect()).toMatchObject({ status: 'complete' });
  });

  it.each([
    [{ cnum: '009' }, 'notices of 180 days'],
    [{ codes: ['009'] }, 'notices of 180 days'],
    [{ dateField: 'infodate' }, 'rows of the day asked for'],
    [{ dateField: 'showdate' }, 'dates in its rows'],
    [{ wrapped: true }, 'rows at content.result.records'],
  ])('stops at %j', async (change, reason) => {
    expect(await (await collectWith(change)).collect()).toMatchObject({
      status: 'layout',
      added: 0,
      reason: expect.stringContaining(reason),
    });
  });

  it('stops at an empty day of which a wider window has notices', async () => {
    const { site, now, collect } = await collectWith({});
    site.publish(now);
    site.override = (_path, _form, body) =>
      body.includes(`"startTime":"${shanghaiDay(now)}`) ? '{"result":{"totalcount":0}}' : undefined;
    expect(await collect()).toMatchObject({ status: 'partial' });
  });
});

describe('a list of its own shape', () => {
  const own = (address, more?) => ({
    type: 'json',
    address,
    request: { path: '/list', query: { p: '{page}' } },
    pageSize: 2,
    rows: 'rows',
    total: 'total',
    fields: { title: '{t}', url: '/n?id={id}', publishedAt: '{d}', html: '{body}' },
    notice: { from: 'row' },
    ...more,
  });
  const row = (id) => ({
    id,
    t: `青川县第${id}号桥梁工程招标公告`,
    d: '2026-03-04',
    body: '<p>正文</p>',
  });
  const reply = (total, ...ids) => JSON.stringify({ total, rows: ids.map(row) });

  it('reads JSONP, long ids, 14-digit and epoch dates, and escaped HTML', async () => {
    const site = await startLocalSite(
      () => `cb({"total":"2","rows":[
        {"id":1234567890123456789,"t":"<font color='red'>[正在投标]</font>甲&amp;乙桥招标公告","d":20260304091500,"body":"&lt;p&gt;招标人：青川县交通局&lt;/p&gt;"},
        {"id":"a+b","t":"丙桥招标公告","d":1772586900000}]});`,
    );
    const { readings } = await (await start(own(site.address))).preview();
    expect(readings).toMatchObject([
      {
        title: '甲&乙桥招标公告',
        url: `${site.address}/n?id=1234567890123456789`,
        publishedAt: '2026-03-04T09:15:00+08:00',
        buyer: '青川县交通局',
      },
      { url: `${site.address}/n?id=a%2Bb`, publishedAt: '2026-03-04T09:15:00+08:00' },
    ]);
  });

  it('reads rows that come as HTML, and posts for each notice with a part of its address', async () => {
    const html = '<ul><li><a href="/art/77.html">青川县桥梁工程招标公告</a>2026-03-04</li></ul>';
    const site = await startLocalSite((path, form) =>
      path.startsWith('/list')
        ? JSON.stringify({ total: 1, rows: html })
        : form.get('guid') === '77'
          ? '<div id="text">招标人：青川县交通局</div>'
          : undefined,
    );
    const request = { path: '/text', form: { guid: '{id}' } };
    const t = await start(
      own(site.address, {
        fields: {},
        list: { container: 'ul', row: 'li' },
        notice: { from: 'request', pattern: '/art/{id}.html', request },
        detail: { body: '#text' },
      }),
    );
    expect((await t.preview()).readings).toMatchObject([{ buyer: '青川县交通局' }]);
  });

  it("takes a column's kind only where the title names none", async () => {
    const rows = [
      { ...row(1), t: '青川县桥梁工程', k: '中标候选人公示' },
      { ...row(2), t: '青川县隧道工程变更公告', k: '招标公告' },
    ];
    const site = await startLocalSite(() => JSON.stringify({ total: 2, rows }));
    const fields = { ...own('').fields, kind: '{k}' };
    const { readings } = await (await start(own(site.address, { fields }))).preview();
    expect(readings.map(({ kind }) => kind)).toEqual(['candidates', 'amendment']);
  });

  it.each([
    ['half a reply', () => reply(2, 1, 2).slice(0, 40), 'partial'],
    ['a page that its total does not bear out', () => reply(9, 1), 'partial'],
    ['a captcha', () => '{"code":500,"msg":"请输入验证码"}', 'captcha'],
    ['an empty first page', () => reply(0), 'layout'],
    [
      'rows that have lost their text',
      () => reply(3, 1, 2, 3).replaceAll('"body"', '"b"'),
      'layout',
    ],
    ['renamed keys', () => reply(2, 1, 2).replaceAll('"t"', '"name"'), 'layout'],
    ['the same rows on every page', () => reply(9, 1, 2), 'layout'],
  ])('does not take %s for a whole list', async (_, answer, status) => {
    const site = await startLocalSite(answer);
    expect(await (await start(own(site.address))).collect()).toMatchObject({ status });
  });

  it.each([
    [{ request: { path: '//example.org/{page}' } }, 'must be a path on the site'],
    [{ request: { path: '/list?c={code}&p={page}' } }, '{code} is not in every one of lists'],
    [{ request: { path: '/list' } }, 'needs {page}'],
    [{ fields: { title: '{t}' } }, 'needs title and url'],
  ])('refuses %j', async (change, message) => {
    await expect(start(own('http://127.0.0.1:1', change))).rejects.toThrow(message);
  });
});
