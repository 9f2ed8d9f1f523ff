import { bidCardPath, noticePath, pageUrl, pathWith, samplePath } from './addresses';
import { paths } from './sitemap';

it('keeps the addresses that sent messages and bookmarks hold', () => {
  expect([
    pageUrl({ origin: 'https://bids.example' }, bidCardPath(7)),
    noticePath({ id: 3, collection: 'approval' }),
    noticePath({ id: 3, collection: 'notice' }, ['A&B', '桥']),
    samplePath('proposed'),
  ]).toEqual([
    'https://bids.example/admin/bidDesk/pipeline/7',
    '/detail/approval/3',
    '/detail/notice/3?mark=A%26B&mark=%E6%A1%A5',
    '/informationQuery/build/lookSample',
  ]);
});

it('keeps a value inside its own segment', () => {
  expect(pathWith(paths.officeMember, '../$&')).toBe('/office/members/..%2F%24%26');
});
