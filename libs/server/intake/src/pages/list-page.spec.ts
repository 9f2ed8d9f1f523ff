import { readListPage } from './list-page';
import { loadPage } from './load-page';
import { uncutTitle } from './row-title';
import { listLayout } from './site-layout';

const now = Date.parse('2026-03-04T10:00:00+08:00');
const title = '青川县云溪渡槽加固工程施工招标公告';
const link = `<a href="1.html">${title}</a>`;

function read(rows: string, layout = {}) {
  const given = listLayout.parse({ container: '#list', row: 'li', ...layout });
  return readListPage(loadPage(`<div id="list">${rows}</div>`)!, given, 'http://jy.test/gg/', {
    now,
    strays: true,
  })!;
}
const rowOf = (inner: string, layout = {}) => read(`<li>${inner}</li>`, layout)[0]!;

it.each([
  `<a href="1.html" title="${title}">青川县云溪渡槽...</a>`,
  `<a href="1.html"><p title="${title}">[青川县]青川县云溪渡槽…</p></a>`,
  `<a href="1.html"><span>青川县云溪</span><span>渡槽加固工程施工招标公告</span></a>`,
  `<a href="1.html">QC-2026-001</a><p>${title}</p>`,
  `<a href="1.html"><span>四川省</span> <span>${title}</span></a>`,
  `<script>document.write('${link}');</script>`,
  `<a href="1.html" title="/gg/2026/1.html">${title}</a>`,
  `<a href="1.html" title="点击查看详情">${title}</a>`,
  `<a href="1.html" title="标题：${title}\n点击数：12">青川县云溪渡槽…</a>`,
  `<a href="1.html"><font>[正在报名]</font>${title}<i>new</i></a>`,
  `<a href="1.html">青川县<font color="red">云溪</font>渡槽加固工程施工招标公告</a>`,
  `<a href="1.html"><span>2026-03-02</span>${title}</a>`,
  `<a href="1.html"><b>02</b><h3>${title}</h3><p>本项目已由青川县发展改革局批准建设，现公开招标。</p></a>`,
  `<div>QC-2026-001</div><div>${title}</div><a href="1.html">查看详情</a>`,
  `<a href="1.html" title="<p>索引号：0001/2026-17</p><p>发布机构：交易中心</p>">${title}</a>`,
  `<a href="1.html" title="${title} 2026年03月02日">青川县云溪渡槽…</a>`,
  `<a href="1.html"><em>》</em> ${title}<span style="display: none">7c1e09</span></a>`,
  `<a href="1.html"><span>${title}</span><span>报名中</span></a>`,
  `<a href="1.html">主题：${title} 日期：2026-03-02</a>`,
  `<a href="1.html">${title}[03-02]</a>`,
])('finds the whole title in %s', (row) => expect(rowOf(row).title).toBe(title));

it.each([
  [`${link}<span>[2026/03/02]</span>`, '2026/03/02'],
  [`<p>02</p><p>2026-03</p>${link}`, '2026-03-02'],
  [`<p>2026.03</p><p>02</p>${link}`, '2026-03-02'],
  [`<p>03/02</p><p>2026</p>${link}`, '2026-03-02'],
  [`<p>2026</p><p>03-02</p>${link}`, '2026-03-02'],
  [`<p>02</p><p>Mar</p><p>2026</p>${link}`, '2026-03-02'],
  [`${link}<i>26-03-02</i>`, '2026-03-02'],
  [`${link} 11小时前`, '2026-03-03'],
  [`<a href="1.html">${title}</a><p>待开标</p><p>2026-03-02</p>`, '2026-03-02'],
  [`${link} [03-02]`, '2026-03-02'],
  [`${link} 12月30日`, '2025-12-30'],
  [`<a href="/201812/t1.html">${title}</a> 01-02`, '2019-01-02'],
  [`<a href="/art/2026/3/2/art_1.html">${title}</a>`, '2026-03-02'],
  [`<a href="/t20260302_7.html">${title}</a>`, '2026-03-02'],
  [`<a href="/20991231/7.html">${title}</a>`, undefined],
  [`${link} 截止时间：2026-03-25 <i>2026-03-02</i>`, '2026-03-02'],
  [`${link} 开标时间：<i>2026-03-25</i>`, undefined],
  ['<a href="1.html">关于2026年3月20日开标项目的更正公告</a>', undefined],
  [`${link}<p>供应商应于2026-03-25 09:30前提交响应文件</p><i>2026-03-02</i>`, '2026-03-02'],
  [`${link}<p>供应商应于2026-03-25 09:30前提交响应文件</p>`, undefined],
  [`${link}<i>2026-03-25 09:30</i><i>2026-03-02</i>`, '2026-03-02'],
  [`<a href="1.html">${title}[03-02]</a>`, '2026-03-02'],
  [`<a href="1.html" title="标题：${title}\n发表时间：2026-03-02">${title}</a>`, '2026-03-02'],
])('dates %s', (row, day) => expect(rowOf(row).publishedAt).toBe(day));

it('takes each date from the same side of rows that have no element', () => {
  const dated = (rows: string) => read(rows, { row: 'a' }).map((row) => row.publishedAt);
  const days = ['2026-03-02', '2026-03-01'];
  expect(dated(days.map((day) => `${link} ${day}<br>`).join(''))).toEqual(days);
  expect(dated(days.map((day) => `${day} ${link}<br>`).join(''))).toEqual(days);
});

it.each([
  [`href="#" onclick="window.open('/gg/1.html')"`, {}],
  [`href="javascript:location.href='1.html'"`, {}],
  [`href="javascript:;" data-url="/gg/1.html"`, {}],
  [`href="javascript:void(0)" onclick="show('gg', 1)"`, { address: '/{1}/{2}.html' }],
])('follows <a %s>', (attributes, layout) =>
  expect(rowOf(`<a ${attributes}>${title}</a>`, layout).url).toBe('http://jy.test/gg/1.html'),
);

it('gives no address for a script that it cannot follow, or an unfilled template', () => {
  expect(rowOf(`<a href="#" onclick="show('7')">${title}</a>`).url).toBeUndefined();
  expect(rowOf(`<a href="{{url}}">${title}</a>`).url).toBeUndefined();
});

it("reads the rows that Hanweb's pages keep in a script", () => {
  const store = `<script type="text/xml"><record><![CDATA[<li>${link}</li>]]></record></script>`;
  expect(read(store)).toMatchObject([{ title }]);
});

it("completes a cut title from the notice's page", () => {
  const $ = loadPage(`<div><b>${title}</b> 2026-03-02</div><p>${title}已经批准。</p>`)!;
  expect(uncutTitle($, '青川县云溪渡槽加固...')).toBe(title);
  expect(uncutTitle($, '白鹭湖泵站...')).toBe('白鹭湖泵站...');
});

describe('rows that the selectors pass over', () => {
  const row = (href, title, more = '') =>
    `<li>${more}<a href="${href}">${title}</a><span>2026-03-04</span></li>`;
  const page = loadPage(`<ul>
    <li><a href="/sort">按发布时间先后排序</a><span>日期</span></li>
    ${row('/top', '青川县渡槽加固工程招标公告', '<i>置顶</i>')}
    ${row('/n/1', '青川县一号路工程招标公告')}
    ${row('/other', '青川县云溪片区安置房')}
    ${row('/n/2', '青川县二号路工程招标公告')}
    <li><img src="a.png"><a href="/ad">数字证书办理限时优惠</a>2026-03-04</li>
    <li><a href="/p2">下一页</a><span>2026-03-04</span></li>
  </ul><ul>${row('/news', '青川县交易中心招标业务培训通知')}</ul>`);

  it.each(['li', 'a[href^="/n/"]', 'a[href="/n/1"]'])(
    'are read in their place, beside %s',
    (row) => {
      const layout = listLayout.parse({ container: 'body', row, link: 'a[href^="/n/"]' });
      const rows = readListPage(page, layout, 'http://jy.test/', { strays: true });
      expect(rows.map(({ url }) => new URL(url).pathname)).toEqual([
        '/top',
        '/n/1',
        '/other',
        '/n/2',
      ]);
    },
  );
});

describe('a row that a script writes', () => {
  it.each([
    String.raw`document.write("<li><a href=\"1.html\">"); document.writeln('${title}' + '<\/a></li>')`,
    `var url = '1.html', name = "${title}"; // 标题
     var row = '<li><a href="' + url + '">'
     row += name + '</a></li>'; document.write(row);`,
  ])('is read from %s', (script) => {
    expect(read(`<script>${script}</script>`)).toEqual([
      { title, url: 'http://jy.test/gg/1.html' },
    ]);
  });

  it.each([
    `if (old) document.write('<li>${link}</li>')`,
    `document.write('<li><a href="' + root + '1.html">${title}</a></li>')`,
    `var row = '<li>${link}</li>'; ${'row += row;'.repeat(40)} document.write(row)`,
  ])('is not guessed from script %#', (script) => {
    expect(read(`<script>${script}</script>`)).toEqual([]);
  });
});
