import Dialog from '@mui/material/Dialog';
import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { selectSession, viewerChanged } from '@tw/api';
import { refusal } from '@tw/api/testing';
import {
  addBuyPoint,
  countUnreadInbox,
  getMemberInfo,
  legacyLogout,
  listInbox,
  logout,
  markInboxRead,
} from '@tw/contract';
import { listSubscriptions } from '@tw/contract-subscriptions';
import { SiteContext, useTabTitle } from '@tw/ui';
import { mockWorkbench, renderFeature, testNow } from '@tw/ui/testing';
import { dayMs } from '@tw/vocabulary';
import { useEffect, useState } from 'react';
import { Link, useParams, useSearchParams } from 'react-router';
import Frame from './frame';

const server = mockWorkbench();
const running = new Set();

beforeEach(() => {
  window.innerWidth = 1440;
  document.cookie = 'sidebarStatus=; max-age=0';
  server.answer(countUnreadInbox, { unread: 0 });
  server.answer(getMemberInfo, { memberName: '至尊会员', memberEtime: null, isDayLogin: true });
});

function Notice() {
  const { id } = useParams();
  const [clicks, setClicks] = useState(0);
  const [asking, setAsking] = useState(false);
  useTabTitle(`公告${id}`);
  useEffect(() => {
    running.add(id);
    return () => void running.delete(id);
  }, [id]);
  return (
    <>
      <button onClick={() => setClicks(clicks + 1)}>{`记录 ${id}：${clicks}`}</button>
      <button onClick={() => setAsking(true)}>询问</button>
      <Dialog open={asking}>对话框</Dialog>
      <Link to={`/notice/${Number(id) + 1}`}>{`下一条 ${id}`}</Link>
    </>
  );
}

function Search() {
  const [params, setParams] = useSearchParams();
  return <button onClick={() => setParams({ q: '桥' })}>{`筛选 ${params.get('q')}`}</button>;
}

const pages = [
  { path: '/dashboard', title: '看板', pinned: true, component: () => '看板内容' },
  { path: '/search', title: '查询', component: Search },
  { path: '/notice/:id', title: '公告', under: '/search', component: Notice },
  { path: '/form/:id', title: '表单', noCache: true, component: Notice },
  { path: '/myOrder/index', title: '我的订单', component: () => null },
  { path: '/moved', title: '迁出页', component: () => '原来的内容' },
];

let entries = 0;
const entry = (title, path, more = {}) => ({
  id: ++entries,
  title,
  path,
  hopUrl: null,
  icon: null,
  right: null,
  isNew: false,
  hidden: false,
  children: [],
  ...more,
});
const menu = [
  entry('看板', '/dashboard'),
  entry('信息查询', null, {
    children: [
      entry('查询', '/search', { right: 'buildQuery' }),
      entry('隐藏页', '/hidden', { hidden: true }),
    ],
  }),
  entry('其他', null, {
    children: [
      entry('外部网站', 'https://example.com/'),
      entry('迁出页', '/moved', { hopUrl: 'https://example.com/moved' }),
    ],
  }),
];

function open(at, options = {}) {
  const children = (
    <SiteContext value={{ pages, menu, homePath: '/dashboard' }}>
      <Frame />
    </SiteContext>
  );
  return renderFeature({}, { at, children, ...options });
}

const tabBar = () => within(screen.getByLabelText('已打开的页面'));
const sidebar = () => within(screen.getByLabelText('主菜单'));
const tabTitles = () =>
  [...screen.getByLabelText('已打开的页面').querySelectorAll('a')].map((link) => link.textContent);
const click = async (text, scope = screen) => fireEvent.click(await scope.findByText(text));
const resize = (width) =>
  act(() => void ((window.innerWidth = width), dispatchEvent(new Event('resize'))));

describe('tabs', () => {
  it('keeps two records of one route apart, and runs only the one in front', async () => {
    open('/notice/1');
    await click('记录 1：0');
    await click('下一条 1');
    expect(await screen.findByText('记录 2：0')).toBeVisible();
    expect(screen.getByText('记录 1：1')).not.toBeVisible();
    expect([...running]).toEqual(['2']);

    await click('公告1', tabBar());
    expect(screen.getByText('记录 1：1')).toBeVisible();
    expect(document.title).toBe('公告1 - 示例工作台');
  });

  it("hides a hidden tab's dialog", async () => {
    open('/notice/1');
    await click('询问');
    await click('看板', tabBar());
    expect(screen.getByText('对话框')).not.toBeVisible();
    expect(screen.getByText('看板内容').closest('[aria-hidden=true]')).toBeNull();
  });

  it('frees a closed tab, and moves to the last one', async () => {
    open('/notice/1');
    await click('下一条 1');
    fireEvent(
      await tabBar().findByText('公告2'),
      new MouseEvent('auxclick', { button: 1, bubbles: true }),
    );
    await waitFor(() => expect(location.pathname).toBe('/notice/1'));
    expect([tabTitles(), screen.queryByText('记录 2：0'), [...running]]).toEqual([
      ['看板', '公告1'],
      null,
      ['1'],
    ]);
  });

  it('starts a noCache page afresh', async () => {
    open('/form/1');
    await click('记录 1：0');
    await click('看板', tabBar());
    await click('公告1', tabBar());
    expect(screen.getByText('记录 1：0')).toBeVisible();
  });

  it("returns from the sidebar to an open tab's filters", async () => {
    open('/search');
    await click('筛选 null');
    await click('看板', sidebar());
    await click('查询', sidebar());
    expect(screen.getByText('筛选 桥')).toBeVisible();
  });

  it('restores the tabs after a reload, for the same user only', async () => {
    const first = open('/notice/1');
    await tabBar().findByText('公告1');
    dispatchEvent(new Event('pagehide'));
    const saved = { ...sessionStorage };
    first.unmount();
    expect(sessionStorage).toHaveLength(0);

    for (const [userId, titles] of [
      [1, ['看板', '公告1', '查询']],
      [2, ['看板', '查询']],
    ]) {
      Object.assign(sessionStorage, saved);
      const { unmount } = open('/search', { viewer: { user: { userId } } });
      expect([tabTitles(), running.size]).toEqual([titles, 0]);
      unmount();
    }
  });
});

describe('the sidebar', () => {
  it('marks locked entries, hides hidden ones, and opens one group at a time', async () => {
    const events = server.answer(addBuyPoint, null);
    open('/notice/1', { viewer: { rights: { granted: [] }, company: { name: null, logo: null } } });
    expect(screen.getByText('公司名称未填写')).toBeInTheDocument();
    expect(sidebar().getByText('需升级会员').closest('a')).toHaveAttribute('aria-current', 'page');
    expect(screen.queryByText('隐藏页')).toBeNull();

    await click('其他');
    expect(sidebar().queryByText('查询')).toBeNull();
    expect(screen.getByText('外部网站').closest('a')).toHaveAttribute('target', '_blank');
    await click('看板', sidebar());
    await waitFor(() =>
      expect(events.map(({ content }) => content)).toContainEqual({
        beanFlag: 18,
        buttonName: '看板',
        entranceType: '侧边栏',
      }),
    );
  });

  it('opens a page that the operator has moved through the login hop', async () => {
    window.open = jest.fn();
    open('/dashboard');
    await click('其他');
    await click('迁出页');
    expect(window.open).toHaveBeenCalledWith(
      '/hop?to=https%3A%2F%2Fexample.com%2Fmoved',
      '_blank',
      'noopener',
    );
  });

  it('offers the hop in place of a page that is pointed at an outside site', async () => {
    window.open = jest.fn();
    open('/moved');
    await click('前往');
    expect(screen.queryByText('原来的内容')).toBeNull();
    expect(window.open.mock.calls[0][0]).toBe('/hop?to=https%3A%2F%2Fexample.com%2Fmoved');
  });

  it('follows the width, and remembers being closed', async () => {
    const { unmount } = open('/dashboard');
    for (const [width, toggle, hasMenu] of [
      [1399, '展开菜单', true],
      [991, '展开菜单', false],
      [1400, '收起菜单', true],
    ]) {
      resize(width);
      expect([
        screen.queryByLabelText(toggle) !== null,
        screen.queryByLabelText('主菜单') !== null,
      ]).toEqual([true, hasMenu]);
    }
    fireEvent.click(screen.getByLabelText('收起菜单'));
    unmount();
    open('/dashboard');
    expect([
      document.cookie.includes('sidebarStatus=0'),
      screen.queryByLabelText('收起菜单'),
    ]).toEqual([true, null]);
  });

  it('closes on a phone once a page is chosen', async () => {
    window.innerWidth = 390;
    open('/dashboard');
    fireEvent.click(screen.getByLabelText('展开菜单'));
    await click('查询');
    await waitFor(() => expect(screen.queryByLabelText('主菜单')).toBeNull());
  });
});

describe('the top bar', () => {
  it("shows the brand's links whose pages exist, and the offer that fits the level", () => {
    const topBarLinks = [
      { title: '查标', path: '/search' },
      { title: '未建', path: '/unbuilt' },
      { title: '中心', paths: ['/unbuilt', '/search'] },
      { title: '空', paths: ['/unbuilt'] },
    ];
    open('/dashboard', {
      brand: { topBarLinks },
      viewer: { level: { name: '注册用户', rank: 0, endTime: null } },
    });
    expect(screen.getByLabelText('常用入口')).toHaveTextContent(/^查标中心$/);
    expect(screen.getByText('开通会员')).toBeInTheDocument();
  });

  it.each([
    ['a member', 1, true],
    ['staff', 2, false],
  ])('signs %s out after asking, even when the server fails', async (_who, isBxkc, member) => {
    const ended = server.answer(logout, refusal('500'));
    const legacy = server.answer(legacyLogout, new Response(''));
    const events = server.answer(addBuyPoint, null);
    const { store } = open('/dashboard', {
      viewer: { user: { isBxkc } },
      brand: { userMenu: ['/myOrder/index', '/unbuilt'] },
    });
    await click('138****0001');
    await screen.findByText('退出登录');
    expect(screen.queryByText('我的订单') !== null).toBe(member);
    await click('退出登录');
    await screen.findByText('确定退出账号吗？');
    await click('确定');

    await waitFor(() =>
      expect([selectSession(store.getState()).token, ended.length, legacy.length]).toEqual([
        null,
        1,
        member ? 1 : 0,
      ]),
    );
    expect(events.some(({ content }) => content.recordCode === 72602)).toBe(member);
  });

  it('opens a message from the inbox, and marks it read', async () => {
    server.answer(countUnreadInbox, { unread: 1 });
    server.answer(listInbox, {
      total: 1,
      items: [
        {
          id: 9,
          title: '<b>订单已支付</b>',
          body: '',
          link: '/myOrder/index',
          createdAt: testNow,
          readAt: null,
        },
      ],
    });
    const marked = server.answer(markInboxRead, { unread: 0 });
    open('/dashboard');
    fireEvent.click(await screen.findByLabelText('站内消息，1 条未读'));
    await click('<b>订单已支付</b>');
    await waitFor(() =>
      expect([marked, location.pathname]).toEqual([[{ ids: [9] }], '/myOrder/index']),
    );
  });

  it('keeps the layout settings and the theme colour', async () => {
    const { unmount } = open('/dashboard');
    fireEvent.click(screen.getByLabelText('系统布局设置'));
    await click('显示标签页');
    fireEvent.click(screen.getByLabelText('松石绿'));
    unmount();
    open('/dashboard');
    expect(screen.queryByLabelText('已打开的页面')).toBeNull();
    expect(document.cookie).toContain('theme=#11A983');
  });
});

it("says on the day's first visit what is new and what is due", async () => {
  server.answer(getMemberInfo, {
    memberName: 'VIP会员',
    memberEtime: testNow + 3 * dayMs,
    isDayLogin: false,
  });
  server.answer(listSubscriptions, {
    limit: 30,
    byType: { bidding: [{ unread: 2 }, { unread: 3 }], rival: [{ unread: 0 }] },
  });
  open('/dashboard');
  await screen.findByText('招标订阅有 5 条未读');
  expect(screen.getByRole('status')).toHaveTextContent(
    /^今日提醒招标订阅有 5 条未读VIP会员将于 2026-03-08 到期，去续费$/,
  );
});

it('does not break in with tips when a message arrives later in the visit', async () => {
  server.answer(getMemberInfo, { memberName: '注册用户', memberEtime: null, isDayLogin: false });
  const asked = server.answer(listSubscriptions, { limit: 1, byType: {} });
  const { store } = open('/dashboard');
  await waitFor(() => expect(asked).toHaveLength(1));
  await waitFor(() =>
    expect(Object.values(store.getState().api.queries)).not.toContainEqual(
      expect.objectContaining({ status: 'pending' }),
    ),
  );

  server.answer(countUnreadInbox, { unread: 1 });
  act(() => void store.dispatch(viewerChanged()));
  await screen.findByLabelText('站内消息，1 条未读');
  expect(screen.queryByText('今日提醒')).toBeNull();
});
