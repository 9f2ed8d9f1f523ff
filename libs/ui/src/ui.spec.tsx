import { getContrastRatio } from '@mui/material/styles';
import { fireEvent, render, screen, waitFor } from '@testing-library/react';
import { endpoint, upgradeNeeded } from '@tw/api';
import { refusal } from '@tw/api/testing';
import { listMemberLevels, selAreaArray } from '@tw/contract';
import { formatMoney, formatPrice, hourMs } from '@tw/vocabulary';
import { useNow } from './brand/use-brand';
import { onEnter } from './input/enter-key';
import { QueryState } from './page/query-state';
import { mockWorkbench, renderFeature, testNow } from './testing';
import { maskPhone } from './text/phone';
import { formatAgo, formatDay, formatTimeLeft } from './text/time';
import { workbenchTheme } from './theme/theme';
import { themeColours } from './theme/theme-colour';
import { CompanyName } from './viewer/company-name';
import { Locked } from './viewer/locked';
import { Permitted } from './viewer/permitted';

const server = mockWorkbench();
const show = (children, options = {}, feature = {}) =>
  renderFeature(feature, { children, ...options });

it.each([
  [formatMoney(860_050), '8,600.5元'],
  [formatMoney(862_350_000), '862.35万元'],
  [formatMoney(9_999_999_900), '1亿元'],
  [formatPrice(298_000), '¥2,980'],
  [formatPrice(10), '¥0.10'],
  [maskPhone('13812345678'), '138****5678'],
  [formatAgo(testNow - 10 * hourMs, testNow), '今天'],
  [formatAgo(testNow - 11 * hourMs, testNow), '昨天'],
  [formatAgo(testNow - 7 * 24 * hourMs, testNow), '2026-02-26'],
  [formatTimeLeft(testNow + 47 * hourMs, testNow), '剩 1 天'],
  [formatTimeLeft(testNow + 1000, testNow), '剩 1 分钟'],
  [formatTimeLeft(testNow, testNow), '已截止'],
])('writes %s', (written, expected) => expect(written).toBe(expected));

it.each(themeColours)('keeps $value readable as text on its own tint', ({ value }) => {
  const { primary, action } = workbenchTheme(value).palette;
  expect(getContrastRatio(primary.main, action.selected)).toBeGreaterThanOrEqual(4.5);
  expect(primary.light).toBe(value);
});

it('ignores the Enter that confirms an IME candidate', () => {
  const search = jest.fn();
  render(<input onKeyDown={onEnter(search)} />);
  for (const key of [{ isComposing: true }, { keyCode: 229 }, {}])
    fireEvent.keyDown(screen.getByRole('textbox'), { key: 'Enter', ...key });
  expect(search).toHaveBeenCalledTimes(1);
});

it("tells the time by the server's clock", async () => {
  const Today = () => formatDay(useNow());
  show(<Today />);
  expect(await screen.findByText('2026-03-05')).toBeInTheDocument();
});

it('shows an element only to its roles', () => {
  const { container } = show(
    <>
      <Permitted roles={['admin', '至尊会员']}>可见</Permitted>
      <Permitted roles={['admin']}>隐藏</Permitted>
    </>,
  );
  expect(container).toHaveTextContent(/^可见$/);
});

it('tells a programmer that Permitted needs roles', () => {
  expect(() => show(<Permitted roles={[]}>内容</Permitted>)).toThrow('Permitted needs roles');
});

it('leads from a locked page to its sample and to the upgrade dialog', async () => {
  const level = (id, mlevelname, granted) => ({ id, mlevelname, rights: { granted } });
  server.answer(listMemberLevels, {
    sysMemberlevelList: [
      level(3, '普通会员', []),
      level(4, '高级会员', ['buildQuery']),
      level(5, 'VIP会员', ['buildQuery']),
    ],
  });
  const offers = [];
  const listeners = [
    (listen) =>
      listen({ actionCreator: upgradeNeeded, effect: ({ payload }) => void offers.push(payload) }),
  ];
  const { user } = show(<Locked lacking="buildQuery" sample="/lookSample" />, {}, { listeners });
  expect(screen.getByText('查看样例')).toHaveAttribute('href', '/lookSample');
  await screen.findByText('开通高级会员后即可使用：拟在建项目查询');
  expect(screen.getByText(/查找拟建与在建项目/)).toBeInTheDocument();
  await user.click(screen.getByText('升级会员'));
  await waitFor(() =>
    expect(offers).toEqual([{ lacking: 'buildQuery', level: { id: 4, name: '高级会员' } }]),
  );
});

it('retries a failed query, and names the level that a refused one needs', async () => {
  const { useQuery } = endpoint(selAreaArray).query({ quiet: true });
  const Areas = () => <QueryState query={useQuery()}>{() => '结果'}</QueryState>;
  server.answer(selAreaArray, refusal('500'));
  const { user } = show(<Areas />);
  const retry = await screen.findByText('重试');
  server.answer(
    selAreaArray,
    refusal('430', '', { lacking: 'monitors', level: { id: 5, name: 'VIP会员' } }),
  );
  await user.click(retry);
  expect(
    await screen.findByText('开通VIP会员后即可使用：业主、对手、代理监控'),
  ).toBeInTheDocument();
});

it('keeps a page and its input when renewing its data fails', async () => {
  const { useQuery } = endpoint(selAreaArray).query({ quiet: true });
  function Form() {
    const query = useQuery();
    return (
      <>
        <button onClick={query.refetch}>{query.isError ? '失败' : '更新'}</button>
        <QueryState query={query}>{() => <input />}</QueryState>
      </>
    );
  }
  const { user } = show(<Form />);
  await user.type(await screen.findByRole('textbox'), '草稿');
  server.answer(selAreaArray, refusal('500'));
  await user.click(screen.getByText('更新'));
  await screen.findByText('失败');
  expect(screen.getByRole('textbox')).toHaveValue('草稿');
});

it('shows a refusal as its reason, with nothing to retry', async () => {
  const { useQuery } = endpoint(selAreaArray).query({ quiet: true });
  const Areas = () => <QueryState query={useQuery()}>{() => '结果'}</QueryState>;
  server.answer(selAreaArray, refusal('404', '该委托不存在'));
  show(<Areas />);
  await screen.findByText('该委托不存在');
  expect(screen.queryByText(/加载失败|重试/)).toBeNull();
});

it("shows the company's logo before its name", async () => {
  show(<CompanyName />, { viewer: { company: { name: '青禾建设', logo: '/logo.png' } } });
  expect(await screen.findByAltText('企业标志')).toHaveAttribute('src', '/logo.png');
});
