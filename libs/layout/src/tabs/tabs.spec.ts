import { changeTab, closeOtherTabs, closeTab, firstTabs, visit } from './tabs';

const pages = [
  { path: '/dashboard', title: '看板', pinned: true },
  { path: '/search', title: '查询' },
  { path: '/notice/:id', title: '公告' },
  { path: '/firm', title: '企业' },
];

function at(address) {
  const { pathname, search } = new URL(address, 'https://example.test');
  return { pathname, search };
}

const after = (...addresses) =>
  addresses.reduce((tabs, address) => visit(tabs, pages, at(address)), firstTabs(pages, []));
const keys = (tabs) => tabs.map(({ key }) => key);

it('opens a tab for each record, and keeps filters within one', () => {
  const tabs = after(
    '/search?q=路',
    '/notice/1',
    '/notice/2',
    '/firm?id=1',
    '/firm?id=2&year=2026',
    '/search/?q=桥',
    '/nowhere',
  );
  expect(keys(tabs)).toEqual([
    '/dashboard',
    '/search',
    '/notice/1',
    '/notice/2',
    '/firm?id=1',
    '/firm?id=2',
  ]);
  expect(decodeURI(tabs[1].location.search)).toBe('?q=桥');
});

it('never closes a pinned tab', () => {
  const tabs = after('/search', '/notice/1');
  expect(keys(closeTab(tabs, '/dashboard'))).toEqual(keys(tabs));
  expect(keys(closeOtherTabs(tabs, '/notice/1'))).toEqual(['/dashboard', '/notice/1']);
});

it('replaces the tab of an address that was replaced', () => {
  expect(keys(visit(after('/notice/1'), pages, at('/notice/2'), at('/notice/1')))).toEqual([
    '/dashboard',
    '/notice/2',
  ]);
});

it('holds 20 tabs, dropping the one unseen for longest', () => {
  const notices = Array.from({ length: 18 }, (_, index) => `/notice/${index}`);
  const tabs = keys(after('/search', ...notices, '/search', '/firm'));
  expect(tabs).toEqual(['/dashboard', '/search', ...notices.slice(1), '/firm']);
});

it('keeps a tab that was typed in while twenty others come and go', () => {
  let tabs = changeTab(after('/search'), '/search', () => ({ typedIn: true }));
  for (let id = 0; id < 25; id++)
    tabs = visit(tabs, pages, { pathname: `/notice/${id}`, search: '' });
  expect([tabs.length, tabs[1].key]).toEqual([20, '/search']);
});

it('restores the saved tabs that still have a page', () => {
  const saved = [
    { address: '/notice/1', title: '某工程' },
    { address: '/gone', title: '' },
    { address: '/dashboard', title: '看板' },
  ];
  expect(firstTabs(pages, saved).map(({ title }) => title)).toEqual(['看板', '某工程']);
});
