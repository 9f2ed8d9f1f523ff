import { noticeRow } from './notice-row';

it.each([
  ['tender', '泵站改造', '泵站改造招标公告'],
  ['tender', '泵站改造招标', '泵站改造招标公告'],
  ['tender', '泵站改造公开招标公告', '泵站改造公开招标公告'],
  ['tender', '水泵采购', '水泵采购招标公告'],
  ['entrustment', '水泵采购', '水泵采购公告'],
])('titles the %s %s as %s', (type, project, title) => {
  expect(noticeRow({ id: 1, type, createdAt: 0 }, 'tender', { project }, 0).title).toBe(title);
});
