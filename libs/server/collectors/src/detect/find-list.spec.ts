import { loadPageLazily } from '@tw/server-intake';
import { findList } from './find-list';
import { findPagings } from './find-pager';

const now = Date.parse('2026-03-04T10:00:00+08:00');
const numbers = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
const titleOf = (n: number) => `青川县第${n}号道路改造工程施工招标公告`;
const each = (row: (n: number, link: string) => string, count = 6) =>
  numbers(count)
    .map((n) => row(n, `<a href="/gg/${n}.html">${titleOf(n)}</a>`))
    .join('');

const others = (title: string, count: number) =>
  `<ul>${each((n) => `<li><a href="/x/${n}.html">${title.replace('N', `${n}`)}</a> 2026-03-01</li>`, count)}</ul>`;

/** A page in which every other list is longer than the one that counts. */
const site = (main: string) => `<html><head><title>招标公告-青川县交易网</title></head><body>
  <div class="nav">${others('工程建设项目招标公告栏目N', 9)}</div>
  <div class="wrap">
    <div class="left"><div><h3>工作动态</h3>${others('县领导第N次到交易中心调研指导', 12)}</div></div>
    <div class="right">${main}</div>
    <div><div class="hd">热门公告</div><div>${others('白鹭湖第N泵站工程招标公告', 10)}</div></div>
  </div>
  <div class="footer">${others('第N省公共资源交易和政府采购网', 15)}</div></body></html>`;

const pageOf = async (html: string, url = 'http://jy.test/gg/index.html') => ({
  $: (await loadPageLazily(html))!,
  html,
  url,
});

const day = '2026-03-02';
const layouts = {
  'a plain list': `<ul>${each((_, link) => `<li>${link}<span>${day}</span></li>`)}</ul>`,
  'a column link before the title': `<ul>${each((_, link) => `<li><a href="/gg/">[房屋建筑和市政工程]</a>${link}${day}</li>`)}</ul>`,
  'a link to the buyer after it': `<ul>${each((n, link) => `<li>${link}<a href="/u/${n}">青川县第${n}建设局</a>${day}</li>`)}</ul>`,
  'blocks of two': each(
    (n, link) => `${n % 2 ? '<ul>' : ''}<li>${link}${day}</li>${n % 2 ? '' : '</ul><hr>'}`,
  ),
  'a table with a deadline first': `<table><tr><th>名称<th>开标<th>发布日期${each((n, link) => `<tr class="r${n % 2}"><td>${link}<td>2026-03-25<td>${day}`)}</table>`,
  'a table for each row': each((_, link) => `<table><tr><td>·<td>${link}<td>[${day}]</table>`),
  'a table inside a table': `<table><tr><td><table>${each((_, link) => `<tr><td>${link}<td>${day}<tr><td colspan=2>`)}</table></table>`,
  'a button for each row': `<table>${each((n) => `<tr><td>${n}<td>${titleOf(n)}<td>${day}<td><a href="/gg/${n}.html">查看</a>`)}</table>`,
  'rows that are clicked': `<table>${each((n) => `<tr onclick="window.open('/gg/${n}.html')"><td>QC-${n}<td>${titleOf(n)}<td>${day}`)}</table>`,
  'links through a function': `<ul>${each((n) => `<li><a href="javascript:;" onclick="show('${n}')">${titleOf(n)}</a>${day}</li>`)}</ul>
    <script>var root = "/gg"; function show(id) { window.open(root + "/" + id + ".html"); }</script>`,
  'cards that are links': each(
    (n) =>
      `<a href="/gg/${n}.html"><div><b>02</b><i>2026-03</i></div><h4>${titleOf(n)}</h4><p>本项目已批准建设，现公开招标，欢迎符合条件的单位于2026年3月25日前投标。</p></a>`,
  ),
  'cards with three links': each(
    (n, link) =>
      `<div><a href="/gg/${n}.html"><img></a><h4>${link}</h4><p>03-02 <a href="/gg/${n}.html">查看详情</a></p></div>`,
  ),
  'terms and definitions': `<dl>${each((_, link) => `<dt>${link}</dt><dd>${day}</dd>`)}</dl>`,
  'a longer list of the latest': `<div><h3>最新公告</h3>${others('云溪第N水库工程中标公示', 10)}</div><ul>${each((_, link) => `<li>${link}${day}</li>`)}</ul>`,
  'a header over rows of divs': `<div><p><b>名称</b><b>截止</b><b>发布日期</b></p>${each((_, link) => `<div>${link}<i>2026-03-25</i><i>${day}</i></div>`)}</div>`,
  'bare links': each((_, link) => `${link} (${day})<br>`),
  'a row that is pinned': `<ul>${each((n, link) => `<li>${n === 1 ? `<b>${link}</b>` : link}${day}</li>`)}</ul>`,
  'an unfilled template row': `<ul><li><a href="{{url}}">{{title}}</a></li>${each((_, link) => `<li>${link}${day}</li>`)}</ul>`,
  'a pager in the list': `<ul>${each((_, link) => `<li>${link}${day}</li>`)}<li><a href="index_2.html">下一页</a></li></ul>`,
  'a header row that sorts': `<table><tr><td><a href="?by=name">项目名称</a><td>时间${each((_, link) => `<tr><td>${link}<td>${day}`)}</table>`,
  'rows that have the address': `<table>${each((n) => `<tr href="/gg/${n}.html"><td>0${n}<td><a>${titleOf(n)}</a><td>${day}`)}</table>`,
  'wrapped blocks of two': each(
    (n, link) =>
      `${n % 2 ? '<div class="part"><ul>' : ''}<li>${link}${day}</li>${n % 2 ? '' : '</ul></div>'}`,
  ),
  'a copy for narrow screens': `<ul>${each((_, link) => `<li>${link}${day}</li>`)}</ul>`.repeat(2),
  'a link to an agent with a longer name': `<table>${each((n, link) => `<tr><td><a href="/u/${n}">四川省青川县第${n}建设工程招标项目管理有限责任公司</a><td>${link}<td>${day}`)}</table>`,
  'a longer list of another column': `<p>公告</p><ul>${each((_, link) => `<li>${link}${day}</li>`)}</ul><p>公示</p>${others('云溪第N水库工程中标公示', 12)}`,
  'a column named as a side-bar': `<div class="sidebar-right"><p>当前位置：招标公告</p><ul>${each((_, link) => `<li>${link}${day}</li>`)}</ul></div>`,
  'a hidden tab': `<div><ul>${each((_, link) => `<li>${link}${day}</li>`)}</ul></div><div style="display:none">${others('云溪第N水库工程中标公示', 8)}</div>`,
};

it.each(Object.entries(layouts))('finds the rows of %s', async (_, main) => {
  expect(findList(await pageOf(site(main)), now)?.rows).toEqual(
    numbers(6).map((n) => ({
      title: titleOf(n),
      url: `http://jy.test/gg/${n}.html`,
      publishedAt: day,
    })),
  );
});

it('finds a list of one', async () => {
  const page = await pageOf(site(`<ul>${each((_, link) => `<li>${link}${day}</li>`, 1)}</ul>`));
  expect(findList(page, now)?.rows).toMatchObject([{ title: titleOf(1) }]);
});

it.each([
  '<ul id="list"></ul><div class="pager"></div>',
  `<h1>${titleOf(9)}</h1><p>${'本项目已批准建设，现公开招标。'.repeat(20)}</p><ul>${each((_, link) => `<li>${link}${day}</li>`)}</ul>`,
  `<ul>${each((n) => `<li><a href="/c/${n}/">第${n}类房屋建筑工程招标公告</a></li>`)}</ul>`,
  each((n, link) => `<p>${n === 1 ? '上' : '下'}一篇：${link} ${day}</p>`, 2),
  `<h1>${titleOf(1)}</h1><p>${'正文。'.repeat(99)}</p><ul>${each((n) => `<li><a href="/f/${n}">第${n}标段工程招标文件.pdf</a></li>`)}</ul>`,
])('takes no menu, side-bar, footer or attachments for the list', async (main) => {
  expect(findList(await pageOf(site(main)), now)).toBeUndefined();
});

it.each([
  ['<a href="index_2.html">2</a><a href="index_3.html">3</a>', 'index_{page}.html'],
  ['<a href="/gg/index_1.html">下一页</a>', 'index_{index}.html'],
  ['<a href="?p=2&type=2">2</a><a href="?p=3&type=2">3</a>', '?p={page}&type=2'],
  ['<a href="http://other.test/s/1/2.html">下页&gt;</a>', '/s/1/{page}.html'],
  [`<a href="#" onclick="location.href='list_2.jhtml'">下一页</a>`, 'list_{page}.jhtml'],
  [
    '<a href="javascript:go(2)">2</a><script>function go(n){location="?pageNo="+n}</script>',
    '?pageNo={page}',
  ],
  ['<script>createPageHTML(9, 0, "index", "shtml");</script>', 'index_{index}.shtml'],
  ["<script>createPageHTML('page_div', 9, 1, 'list', 'shtml', 170);</script>", 'list_{page}.shtml'],
  ['<script>location.href = "/gg/" + (data.pageIndex + 1) + ".html";</script>', '{page}.html'],
  ['<input type="hidden" name="currentPage" value="1">', '?currentPage={page}'],
])('pages %s', async (pager, nextPages) => {
  expect(findPagings(await pageOf(pager))[0]).toMatchObject({ nextPages });
});
