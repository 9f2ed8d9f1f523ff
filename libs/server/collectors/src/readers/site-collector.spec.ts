import { addDays } from '@tw/vocabulary';
import { epointPages } from '../presets/html-families';
import { startLocalSite } from '../testing/local-site';
import { withTrustedKind } from './list-defaults';
import { createPoliteClient } from './polite-client';
import { createSiteCollector, siteSettings } from './site-collector';

function listPage(newest, total) {
  const days = [0, 1, 2, 3, 4].map((back) => addDays(newest, -back));
  const rows = days.map(
    (day) =>
      `<li><a href="/jyxx/001001/${day.replaceAll('-', '')}/a.html">青川县道路改造工程</a>${day}</li>`,
  );
  return `<html><body><ul>${rows.join('')}</ul><script>pagination({ pageSize: 5, total: ${total} })</script></body></html>`;
}

async function epointList(first, second) {
  const site = await startLocalSite(
    (path) => ({ '/jyxx/sec.html': first, '/jyxx/2.html': second })[path],
  );
  const client = createPoliteClient({ delayMs: 0, wait: async () => undefined, now: Date.now });
  const settings = siteSettings.parse(epointPages(site.address, ['/jyxx/sec.html']));
  const [list] = createSiteCollector(settings, client).lists({
    startedAt: 0,
    previousStartedAt: null,
  });
  return list;
}

it("follows a pager that a script draws to the site's own total", async () => {
  const list = await epointList(listPage('2026-03-05', 10), listPage('2026-02-28', 10));
  expect(await list.page(1)).toMatchObject({ total: 10, last: false });
  const second = await list.page(2);
  expect(second).toMatchObject({ last: true, cutOff: false });
  expect(second.links[0].publishedAt).toBe('2026-02-28');
});

it('takes a list as cut off where its next page is a year older', async () => {
  const list = await epointList(listPage('2026-03-05', 99), listPage('2025-03-01', 99));
  const { links } = await list.page(1);
  expect(await list.page(2)).toEqual({ links, last: true, cutOff: true });
});

it('does not take a captcha on a later page for the end of the list', async () => {
  const list = await epointList(listPage('2026-03-05', 99), '<p>请输入验证码</p>');
  await expect(list.page(2)).rejects.toMatchObject({ cause: 'captcha' });
});

it.each([
  ['青川桥工程二次招标1标段', '<p>一、项目名称：青川桥</p>', 'award', 'award'],
  ['青川桥工程（重发公告第3次）', '', '招标公告/资审公告', '招标公告'],
  ['青川桥工程', '<table><tr><td>投标人</td></tr></table>', '开标记录', 'other'],
  ['青川桥工程变更公告', '', 'tender', undefined],
  ['青川桥工程', '<h2>青川桥工程</h2><p>资格预审公告</p>', 'tender', undefined],
])('for %s with %j in the column %s, passes on %s', (title, html, kind, trusted) => {
  expect(withTrustedKind({ title, url: 'http://127.0.0.1/', html, kind }).kind).toBe(trusted);
});
