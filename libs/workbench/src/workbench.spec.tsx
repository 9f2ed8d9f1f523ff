import { fireEvent, screen, waitFor } from '@testing-library/react';
import { endpoint, signedIn, signedOut, useAppDispatch } from '@tw/api';
import { refusal } from '@tw/api/testing';
import { buildMenus, getUserInfo, listDictDetails } from '@tw/contract';
import { useSite, useViewer } from '@tw/ui';
import { mockWorkbench, testBrand, testViewer } from '@tw/ui/testing';
import { lazy } from 'react';
import { insideAddress } from './guard/return-address';
import { menuOf, openWorkbench } from './testing/open-workbench';

const server = mockWorkbench();
beforeEach(() =>
  server.answer(
    buildMenus,
    menuOf('/dashboard', '/subscribe/bidding', '/orders', '/gone', '/unbuilt'),
  ),
);

const { useQuery: useSecrets } = endpoint(listDictDetails).query();

function SignIn() {
  const dispatch = useAppDispatch();
  return <button onClick={() => dispatch(signedIn({ token: 'new-token' }))}>登录</button>;
}

function Dashboard() {
  const dispatch = useAppDispatch();
  const { data } = useSecrets({ dictName: 'secret' });
  return (
    <>
      <p>{`${useViewer().user.phone} 的 ${data?.items[0]?.label ?? '…'}`}</p>
      <p>
        {useSite()
          .menu.map(({ path }) => path)
          .join(' ')}
      </p>
      <button onClick={() => dispatch(signedOut())}>退出</button>
    </>
  );
}

const page = (path: string, more = {}) => ({
  path,
  title: path,
  component: () => `页面 ${path}`,
  ...more,
});
const missingChunk = new TypeError(
  'Failed to fetch dynamically imported module: /admin/assets/gone.js',
);
const feature = {
  pages: [
    page('/login', { access: 'public', component: SignIn }),
    page('/dashboard', { component: Dashboard }),
    page('/subscribe/bidding'),
    page('/orders'),
    page('/orders/:id', { under: '/orders' }),
    page('/unlisted'),
    page('/gone', { component: lazy(() => Promise.reject(missingChunk)) }),
    ...['/user/center', '/404', '/401'].map((path) => page(path, { access: 'base' })),
  ],
};
const open = (address: string, token?: string | null, brand = testBrand) =>
  openWorkbench(brand, feature, address, token);

it.each([
  ['/orders', '/orders'],
  ['/orders/7', '/orders/:id'],
  ['/redirect/orders/7', '/orders/:id'],
  ['/refresh?to=/orders', '/orders'],
  ['/unlisted', '/404'],
  ['/unbuilt', '/404'],
  ['/login?redirect=/orders', '/orders'],
])('loading %s shows %s', async (address, path) => {
  open(address);
  expect(await screen.findByText(`页面 ${path}`)).toBeInTheDocument();
});

it('asks for everything again when an order has been paid elsewhere, and not before', async () => {
  const secrets = (label: string) =>
    server.answer(listDictDetails, { total: 1, items: [{ label }] });
  secrets('旧答复');
  open('/dashboard');
  await screen.findByText(/旧答复/);

  const asked = secrets('新答复');
  const looked = server.answer(getUserInfo, testViewer({ user: { phone: '13800000002' } }));
  fireEvent.focus(window);
  await screen.findByText('13800000002 的 旧答复');
  expect([looked.length, asked.length]).toEqual([1, 0]);

  server.answer(getUserInfo, testViewer({ ordersStamp: 'TRADE_SUCCESS 1 0' }));
  fireEvent.focus(window);
  await screen.findByText(/新答复/);
});

it('lands on the dashboard, with a menu of the pages that exist', async () => {
  open('/');
  expect(
    await screen.findByText('/dashboard /subscribe/bidding /orders /gone'),
  ).toBeInTheDocument();
});

it('lands on the subscriptions where the menu has no dashboard', async () => {
  server.answer(buildMenus, menuOf('/orders', '/subscribe/bidding'));
  open('/');
  expect(await screen.findByText('页面 /subscribe/bidding')).toBeInTheDocument();
});

it.each([
  ['/', '/user/center'],
  ['/orders', '/401'],
])('gives a suspended sub-account base routes only: %s shows %s', async (address, path) => {
  server.answer(getUserInfo, testViewer({ user: { isBxkc: 0 } }));
  server.answer(buildMenus, []);
  open(address);
  expect(await screen.findByText(`页面 ${path}`)).toBeInTheDocument();
});

it('returns to the page asked for after signing in', async () => {
  const { user } = open('/orders/7?tab=2#top', null);
  await user.click(await screen.findByText('登录'));
  await screen.findByText('页面 /orders/:id');
  expect(location.href).toBe(`${location.origin}/admin/orders/7?tab=2#top`);
  expect([document.cookie, localStorage.length]).toEqual(['example-token=new-token', 0]);
});

it('also keeps the token in local storage for a brand that asks', async () => {
  const { user } = open('/', null, {
    ...testBrand,
    session: { ...testBrand.session, tokenInLocalStorage: true },
  });
  await user.click(await screen.findByText('登录'));
  expect(localStorage.getItem('example-token')).toBe('new-token');
  await user.click(await screen.findByText('退出'));
  expect(localStorage.getItem('example-token')).toBeNull();
});

it.each([
  ['/orders?a=1#b', '/orders?a=1#b'],
  ['/admin/admin/orders', '/orders'],
  ['/administration', '/administration'],
  ['/login?redirect=/login', '/'],
  ...[
    'https://example.com/',
    '//example.com',
    '/\\example.com',
    '/\t/example.com',
    '/admin//example.com',
    '/.//example.com',
    '//',
    'javascript:1',
    '',
  ].map((address) => [address, '/']),
])('reads the return address %j as %j', (given, address) => {
  expect(insideAddress(given)).toBe(address);
});

it('leaves nothing of one user to the next', async () => {
  server.answer(listDictDetails, { total: 1, items: [{ value: '1', label: '机密' }] });
  const { user } = open('/dashboard?filter=1');
  await screen.findByText('13800000001 的 机密');
  await user.click(screen.getByText('退出'));

  server.answer(getUserInfo, testViewer({ user: { phone: '13800000002' } }));
  server.answer(listDictDetails, () => new Promise(() => {}));
  await user.click(await screen.findByText('登录'));
  await screen.findByText('13800000002 的 …');
  expect(location.search).toBe('');
});

it('keeps the session when the server is down at the start, and offers to sign in again', async () => {
  server.answer(getUserInfo, refusal('503', '系统维护中'));
  const { user } = open('/orders');
  await screen.findByText('系统维护中');
  await user.click(screen.getByText('重新登录'));
  expect(await screen.findByText('登录')).toBeInTheDocument();
});

it('reloads once for a chunk that a release has removed, and then explains', async () => {
  // jsdom reports a reload as an error, since it cannot navigate.
  const errors = jest.spyOn(console, 'error').mockImplementation(() => {});
  const reloads = () =>
    errors.mock.calls.filter(([error]) => String(error).includes('Not implemented: navigation'))
      .length;
  const { unmount } = open('/gone');
  await waitFor(() => expect(reloads()).toBe(1));
  unmount();

  open('/gone');
  await screen.findByText('刷新页面');
  expect(reloads()).toBe(1);
  errors.mockRestore();
});
