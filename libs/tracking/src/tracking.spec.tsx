import { renderHook, waitFor } from '@testing-library/react';
import { createStore, signedIn, upgradeNeeded } from '@tw/api';
import { mockServer } from '@tw/api/testing';
import { addBuyPoint, saveKeywordBuyPoint, saveReportBuyPoint } from '@tw/contract';
import { Provider } from 'react-redux';
import { tracking, useTracking } from '.';

const server = mockServer();

function start() {
  const store = createStore({
    policy: { tokenCookie: 'token', tokenInLocalStorage: false, signInAgainDelayMs: 0 },
    ...tracking,
  });
  store.dispatch(signedIn({ token: 'token' }));
  const { result } = renderHook(useTracking, {
    wrapper: ({ children }) => <Provider store={store}>{children}</Provider>,
  });
  return { store, track: result.current };
}

it.each([
  ['退出登录', 72602],
  ['数据看板', 72802],
  ['中标数据库', 74102],
  ['数据导出', 81002],
  ['没有编码的按钮', undefined],
])('records a click on %s with code %s', async (buttonName, recordCode) => {
  const events = server.answer(addBuyPoint, null);
  start().track.click(buttonName, '侧边栏');
  await waitFor(() =>
    expect(events).toEqual([
      { tableFlag: 1, content: { beanFlag: 18, recordCode, buttonName, entranceType: '侧边栏' } },
    ]),
  );
});

it('records keywords and reports through their own calls', async () => {
  const keywords = server.answer(saveKeywordBuyPoint, null);
  const reports = server.answer(saveReportBuyPoint, null);
  const { track } = start();
  track.keywords('bidding', ['市政']);
  track.report('企业报告');
  await waitFor(() =>
    expect([...keywords, ...reports]).toEqual([
      { monitorType: 'bidding', keywords: ['市政'] },
      { beanFlag: 18, buttonName: '企业报告' },
    ]),
  );
});

it('records what a member lacked when an upgrade was offered', async () => {
  const events = server.answer(addBuyPoint, null);
  start().store.dispatch(upgradeNeeded({ lacking: 'monitors', level: null }));
  await waitFor(() =>
    expect(events[0]?.content).toEqual({
      beanFlag: 19,
      buttonName: '会员升级',
      entranceType: 'monitors',
    }),
  );
});
