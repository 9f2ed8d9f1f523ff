import { startCollectors } from '../testing';
import { startListSite, startLocalSite } from '../testing/local-site';
import { startStandIn } from '../testing/stand-ins';
import { detectSource, printedDetection } from './detect-source';

const now = () => Date.parse('2026-03-04T10:00:00+08:00');
const detect = async (address: string, sites?) =>
  printedDetection(await detectSource(address, { now, sites, wait: async () => {} }));

const title = '青川县云溪渡槽加固工程施工招标公告';
const list = `<ul><li><a href="1.html">${title}</a> 2026-03-02</li></ul>`;

/** Serves the pages, and gives what is detected at /gg/. */
async function detectAmong(pages, query = '') {
  const site = await startLocalSite((path) => pages[path.split('?')[0]]);
  return { site, ...(await detect(`${site.address}/gg/${query}`)) };
}

it('gives settings that collect the same rows, and the later pages', async () => {
  const site = await startListSite(6);
  site.override = (path) =>
    path === '/gkzb' ? { status: 301, headers: { location: '/gkzb/' } } : undefined;
  const found = await detect(`${site.address}/gkzb`);
  expect(found.rows).toHaveLength(4);
  expect(found.rows[0]).toEqual({
    title: '青川县第6号道路改造工程公开招标公告',
    url: `${site.address}/gkzb/202603/t6.htm`,
    publishedAt: '2026-03-04T09:15:00+08:00',
  });
  expect(found.readings.map(({ budgetYuan }) => budgetYuan)).toEqual([6e6, 5e6, 4e6]);

  const { sources } = (await startCollectors()).collectors;
  await sources.save('found', JSON.parse(JSON.stringify(found.settings)));
  expect((await sources.preview('found')).listed).toEqual(found.rows.map((row) => row.title));
  await sources.setEnabled('found', true);
  expect(await sources.collect('found')).toMatchObject({ status: 'complete', added: 6 });
});

it('gives the rows of a page whose notices and page 2 are missing, and says so', async () => {
  const found = await detectAmong({ '/gg/': `${list}<a href="index_2.html">下一页</a>` });
  expect(found).toMatchObject({
    rows: [{ title }],
    readings: [{ title }],
    settings: { nextPages: 'index_{page}.html' },
    warnings: [expect.stringContaining('page 2'), expect.stringContaining('no text')],
  });
});

it('finds the rows that scripts write one by one', async () => {
  const rows = [1, 2, 3].map(
    (id) => `<script>var url = '${id}.html';
      document.write('<li><a href="' + url + '">${title}</a>'); document.write('2026-03-02</li>');</script>`,
  );
  expect((await detectAmong({ '/gg/': `<ul>${rows.join('')}</ul>` })).rows).toHaveLength(3);
});

it('asks nothing of another site that a page links to', async () => {
  const other = await startListSite(1);
  const page = `${list.replace('1.html', `${other.address}/t1.htm`)}<a href="${other.address}/2.html">2</a>`;
  expect((await detectAmong({ '/gg/': page })).rows).toHaveLength(1);
  expect(other.requests).toEqual([]);
});

it('finds a list in a frame, and a link whose function is in a file', async () => {
  const found = await detectAmong({
    '/gg/': '<iframe src="/inner"></iframe>',
    '/inner': `<script src="/list.js"></script>${list.replace('1.html', "javascript:show('a+b')")}`,
    '/list.js': 'function show(id) { window.open(`/notice?id=${id}`); }',
  });
  expect(found.rows).toMatchObject([{ url: `${found.site.address}/notice?id=a%2Bb` }]);
});

it('finds the rows of an unknown reply in JSON', async () => {
  const menu = [{ name: '工程建设招标', url: '/gc' }];
  const items = [
    {
      typeName: '施工招标公告',
      endTime: '2026-03-25',
      ggbt: title,
      href: '/n/1',
      fbsj: 1772416800000,
    },
  ];
  const found = await detectAmong(
    { '/gg/': `cb(${JSON.stringify({ menu, data: { items } })})` },
    '?pageNo=1&k=7',
  );
  expect(found.rows).toEqual([
    { title, url: `${found.site.address}/n/1`, publishedAt: '2026-03-02T10:00:00+08:00' },
  ]);
  expect(found.settings).toMatchObject({ request: { query: { pageNo: '{page}', k: '7' } } });
});

it.each([
  ['a script challenge', { status: 412, body: '<script>$_ts = 1</script>' }, 'challenge'],
  ['a captcha', '<p>请输入验证码</p>', 'captcha'],
  ['a sign-in', '<title>登录</title><input type="password">', 'sign-in'],
  ['a shell', '<div id="app"></div><script src="/vendor.js"></script>', 'shell'],
  ['links that it cannot follow', list.replace('1.html', 'javascript:go(1)'), 'list.address'],
  ['a notice', `<h1>${title}</h1>`, 'no list'],
  ['a missing page', undefined, 'HTTP 404'],
])('gives a reason for %s', async (_, page, words) => {
  expect(await detectAmong({ '/gg/': page })).toMatchObject({
    settings: null,
    rows: [],
    reason: expect.stringContaining(words),
  });
});

it.each(['file:///list.html', 'jy.example', 'http://name:word@127.0.0.1/'])(
  'refuses %s',
  async (address) => expect((await detect(address)).reason).toContain('not a web address'),
);

describe('a script shell', () => {
  async function startShell(family, page = '<div id="app"></div><script></script>') {
    const site = await startStandIn(family);
    site.override = (path) => (/category\?|(list|index|a)\.html$/.test(path) ? page : undefined);
    return Object.assign(site, { notice: site.publish(now() - 9 * 86_400_000) });
  }

  it.each([
    ['epointSearch', '/jyxx/CODE/list.html'],
    ['epointWebBuilder', '/jyxx/CODE/list.html'],
    ['zcy', '/site/category?parentId=7&childrenCode=CODE'],
    ['yzb', '/cms/default/webfile/index.html', '<script>load({ categoryId: "221" })</script>'],
  ])('of %s is asked as its family is', async (family, path, ...page) => {
    const site = await startShell(family, ...page);
    const found = await detect(site.address + path.replace('CODE', site.notice.code));
    expect(found).toMatchObject({
      rows: [{ title: site.notice.title }],
      readings: [{ budgetYuan: 1_000_000 }],
      settings: { request: { path: site.settings.request.path } },
    });
  });

  it('of Hanweb is asked as its own unit says', async () => {
    const query = "{'webId':'7','tplSetId':'t','tagId':'当前栏目list','pageId':'1229'}";
    const path = '/api-gateway/jpaas-publish-server/front/page/build/unit';
    const found = await detectAmong({
      '/gg/': `<script url="${path}" queryData="${query}"></script>`,
      [path]: JSON.stringify({ data: { html: list.replace('1.html', '/art/1.html') } }),
    });
    expect(found).toMatchObject({
      rows: [{ title }],
      settings: { lists: [{ code: '1229' }], request: { query: { tagId: '当前栏目list' } } },
    });
  });

  it('of a known site is asked as the catalogue says, unless the site is closed', async () => {
    const site = await startShell('gpcms');
    const preset = { name: 'qc', label: '青川交易网', address: site.address, basis: '需要登录' };
    const closed = await detect(`${site.address}/a.html`, [{ preset: { ...preset, open: false } }]);
    expect([closed.reason, site.requests]).toEqual([expect.stringContaining('需要登录'), []]);

    const sites = [{ preset: { ...preset, open: true }, settings: site.settings }];
    const open = await detect(`${site.address}/a.html`, sites);
    expect(open).toMatchObject({ rows: [{ title: site.notice.title }], settings: site.settings });
  });
});

it('reads rows that a page holds as JSON in a script', async () => {
  const rows = [1, 2, 3].map((n) => ({
    title: `青川县[${n}]号泵站改造工程招标公告`,
    pubDate: '2026-03-02 17:08',
    urls: JSON.stringify({ pc: `./${n}.html` }),
  }));
  const page = `<div id="app"></div><script>var data = { articleList: ${JSON.stringify(rows)}, size: 3 };</script>`;
  const site = await startLocalSite((path) => (path === '/gg/' ? page : undefined));
  const found = await detectSource(`${site.address}/gg/`, {
    now: () => Date.parse('2026-03-04'),
    wait: async () => {},
  });
  expect(found.settings).toMatchObject({ type: 'json', variable: 'articleList' });
  expect(found.rows).toMatchObject(
    rows.map(({ title }, n) => ({ title, url: `${site.address}/gg/${n + 1}.html` })),
  );
});
