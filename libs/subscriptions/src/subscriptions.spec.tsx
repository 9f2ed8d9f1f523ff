import { screen, waitFor, within } from '@testing-library/react';
import { upgradeNeeded } from '@tw/api';
import { refusal } from '@tw/api/testing';
import { listQualificationTree, saveKeywordBuyPoint } from '@tw/contract';
import {
  addPushRecipient,
  createSubscription,
  explainNoticeDelivery,
  getNewestNoticeId,
  getPushSettings,
  listPushLog,
  listSubscriptionMatches,
  listSubscriptions,
  markSubscriptionRead,
  previewSubscription,
  pushPlan,
  testPushRecipient,
  type Subscription,
} from '@tw/contract-subscriptions';
import { Slot, type Feature } from '@tw/ui';
import { mockWorkbench, renderFeature, testNotice, testNow } from '@tw/ui/testing';
import { noticeQuery } from '@tw/vocabulary';
import { subscriptions } from '.';

const server = mockWorkbench();

const subscription = (
  id: number,
  name: string,
  changes: Partial<Subscription> = {},
): Subscription => ({
  id,
  name,
  type: 'bidding',
  query: noticeQuery.parse({ keywords: [name] }),
  push: pushPlan.parse({}),
  state: 'active',
  unread: 0,
  createdAt: testNow,
  ...changes,
});

const having = (bidding: Subscription[], limit = 10) =>
  server.answer(listSubscriptions, {
    limit,
    byType: { bidding, upfront: [], proposed: [], owner: [], rival: [], agent: [] },
  });

const matching = (title: string, newestId: number) =>
  server.answer(listSubscriptionMatches, {
    total: 1,
    newestId,
    items: [{ ...testNotice({ title }), unread: true, reasons: ['标题含“桥梁”'] }],
  });

// Loading the pages' code takes longer than a `findBy` waits.
beforeAll(
  () =>
    Promise.all([
      import('./matches/subscriptions-page'),
      import('./editor/editor-dialog'),
      import('./push/push-page'),
    ]),
  60_000,
);

const button = (name: string) => screen.findByRole('button', { name });
const group = {
  id: 4,
  channel: 'wecom',
  name: '经营部群',
  address: '…1234',
  unsubscribedAt: null,
  unconfirmed: false,
} as const;

beforeEach(() => {
  having([]);
  server.answer(getNewestNoticeId, 7);
  server.answer(listQualificationTree, []);
  server.answer(getPushSettings, {
    recipients: [group],
    followPlan: pushPlan.parse({}),
    mailAvailable: true,
  });
  server.answer(previewSubscription, ({ query }) => {
    const ignoring = Boolean(query.ignoredPhrases?.length);
    const recent = ignoring ? 60 : 90;
    const floods = ignoring ? [] : [{ phrase: '市政府', removed: 30 }];
    return {
      total: recent,
      recent,
      perDay: recent / 30,
      days: 30,
      exclusions: [],
      floods,
      items: [],
    };
  });
});

it('opens the subscription in the address, takes in an arrival by itself, and marks read what was seen', async () => {
  having([subscription(1, '道路'), subscription(2, '桥梁', { unread: 1 })]);
  const asked = matching('青禾桥梁工程', 7);
  const marked = server.answer(markSubscriptionRead, null);
  const { user } = renderFeature(subscriptions, { at: '/subscribe/bidding?monitorId=2' });
  expect(await screen.findByText('匹配原因：标题含“桥梁”')).toBeVisible();
  expect(asked[0].id).toBe(2);

  server.answer(getNewestNoticeId, 8);
  having([subscription(1, '道路'), subscription(2, '桥梁', { unread: 2 })]);
  matching('白鹭桥梁工程', 8);
  expect(await screen.findByText('白鹭桥梁工程', {}, { timeout: 15_000 })).toBeVisible();
  expect(await screen.findByLabelText('2 条未读')).toBeVisible();

  await user.click(await button('全部已读'));
  await waitFor(() => expect(marked).toEqual([{ id: 2, upToId: 8 }]));
});

it('subscribes to a search without its dates, ignoring a flooding phrase, with a digest to a group', async () => {
  const created = server.answer(createSubscription, { id: 5, type: 'bidding' });
  const tracked = server.answer(saveKeywordBuyPoint, null);
  const query = noticeQuery.parse({
    keywords: ['市政'],
    regions: ['江苏省'],
    publishedTo: '2026-03-01',
  });
  const { user } = renderFeature(subscriptions, {
    children: <Slot name="searchActions" props={{ query }} />,
  });

  await user.click(await button('订阅'));
  await user.click(await screen.findByLabelText('忽略“市政府”'));
  expect(await screen.findByText('60 条')).toBeVisible();
  await user.click(screen.getByLabelText('经营部群（企业微信）'));
  await user.click(screen.getByLabelText('定时汇总'));
  await user.click(screen.getByText('保存'));

  await waitFor(() =>
    expect(location.pathname + location.search).toBe('/subscribe/bidding?monitorId=5'),
  );
  expect(created).toEqual([
    {
      name: '市政',
      query: noticeQuery.parse({
        keywords: ['市政'],
        regions: ['江苏省'],
        ignoredPhrases: ['市政府'],
      }),
      push: { inbox: true, recipientIds: [4], digestHours: [8, 16] },
    },
  ]);
  await waitFor(() => expect(tracked).toEqual([{ monitorType: 'bidding', keywords: ['市政'] }]));
});

it('monitors a winner as a candidate too, and keeps the editor open on a refusal', async () => {
  const name = '远岑建设有限公司';
  const created = server.answer(
    createSubscription,
    refusal('400', '所选的接收人已被删除，请重新选择'),
  );
  const { user } = renderFeature(subscriptions, {
    children: <Slot name="organisationActions" props={{ name, role: 'winner' }} />,
  });
  await user.click(await button(`监控${name}`));
  await user.click(await screen.findByText('保存'));

  expect(await screen.findByText('所选的接收人已被删除，请重新选择')).toBeVisible();
  expect(created[0].query.parties).toEqual([
    { role: 'candidate', name },
    { role: 'winner', name },
  ]);
});

it('offers an upgrade in place of the editor when the level is full', async () => {
  having([subscription(1, '道路')], 1);
  matching('青禾道路工程', 7);
  const hints: unknown[] = [];
  const listening: Feature = {
    ...subscriptions,
    reducers: {
      hints(state = null, action) {
        if (upgradeNeeded.match(action)) hints.push(action.payload);
        return state;
      },
    },
  };
  const { user } = renderFeature(listening, { at: '/subscribe/bidding' });
  await screen.findByText('已用 1 / 1 条订阅额度');
  await user.click(await button('新建订阅'));
  expect(hints).toEqual([{ lacking: 'subscriptions', level: null }]);
});

it('shows the nearest subscription first when asked why a notice did not come', async () => {
  const failed = (text: string) => ({ held: false, text });
  const judged = { type: 'bidding', matched: false, withheld: null } as const;
  server.answer(explainNoticeDelivery, {
    pushes: [],
    subscriptions: [
      {
        ...judged,
        id: 1,
        name: '桥梁',
        conditions: [failed('全文中没有“桥梁”'), failed('金额未注明')],
      },
      { ...judged, id: 2, name: '道路', conditions: [failed('被排除：标题含“监理”')] },
    ],
  });
  const notice = { id: 9, title: '青禾路监理' };
  const { user } = renderFeature(subscriptions, {
    children: <Slot name="noticeActions" props={{ notice }} />,
  });
  await user.click(await button('为什么没收到'));
  const [nearest] = await screen.findAllByRole('group');
  expect(nearest).toHaveTextContent('被排除：标题含“监理”');
});

it('tells why a test failed, and checks an address before it is added', async () => {
  server.answer(listPushLog, { total: 0, items: [] });
  server.answer(testPushRecipient, { failure: '机器人地址已失效' });
  const added = server.answer(addPushRecipient, { ...group, id: 5 });
  const { user } = renderFeature(subscriptions, { at: '/subscribe/push' });
  await user.click(await button('发送测试'));
  expect(await screen.findByText('发送失败：机器人地址已失效')).toBeVisible();

  await user.click(await button('添加接收人'));
  const dialog = within(await screen.findByRole('dialog'));
  await user.type(dialog.getByLabelText('名称'), '王');
  await user.type(dialog.getByLabelText('邮箱地址'), 'w@{Enter}');
  expect(await dialog.findByText('请输入正确的邮箱地址')).toBeVisible();
  await user.type(dialog.getByLabelText('邮箱地址'), 'a.cn{Enter}');
  await waitFor(() => expect(added).toEqual([{ channel: 'mail', name: '王', address: 'w@a.cn' }]));
});
