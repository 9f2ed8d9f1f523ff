import { screen, waitFor, within } from '@testing-library/react';
import { refusal } from '@tw/api/testing';
import {
  confirmTransfer,
  describeFields,
  getPhoneConfig,
  getReconciliation,
  getTerms,
  listBrandOrders,
  listDictDetails,
  paths,
} from '@tw/contract';
import {
  addMember,
  disableMember,
  getBusinessOverview,
  getMember,
  listAuditEntries,
  listFailingJobs,
  listLevels,
  listMembers,
  listMenuAncestors,
  listMenuChildren,
  listFalseFriendEntries,
  listStaff,
  listSynonymGroups,
  moveMenuEntry,
  removeDictDetail,
  removeMenuEntries,
  removeStaff,
  retryJob,
  searchMenus,
  updateBrand,
  updateDictDetail,
  updateLevel,
} from '@tw/contract-office';
import { listPushLog, listSubscriptions } from '@tw/contract-subscriptions';
import { describePages, listOf, mockWorkbench, testNow } from '@tw/ui/testing';
import { dayMs } from '@tw/vocabulary';
import { businessPages } from '.';
import { sectionsOf, textOf } from './brand/terms-text';

const server = mockWorkbench();
const { reply } = server;
const { page, open } = describePages(server, { pages: businessPages });

const phone = '13711110001';
const member = {
  userId: 7,
  phone,
  companyName: '青石建设',
  levelName: '普通会员',
  status: 'active',
};

const overview = {
  members: 40,
  daily: [
    { day: '2026-03-04', signUps: 2 },
    { day: '2026-03-05', signUps: 3 },
  ],
  money: { paidFen: 1960_00, refundedFen: 980_00, transfersDue: 1, invoicesDue: 2 },
  renewals: listOf({ phone, levelName: '普通会员', bought: true }),
};

page(paths.officeOverview, {
  loads: [[getBusinessOverview, overview, { toSetUp: ['data', 'payment'] }]],
  empty: ['还有 2 项待设置', '新注册 0', '30 天内没有会员到期'],
  filled: ['新注册 5 现有主账号 40 个', '净收入 ¥980', '财务待办 3', `${phone} 普通会员 购买`],
  action: 'counts a shorter span',
  async act({ press, sees }) {
    const asked = reply(getBusinessOverview, { ...overview, daily: overview.daily.slice(1) });
    await press('近 7 天');
    await sees('新注册 3');
    expect(asked).toEqual([{ days: 7 }]);
  },
});

describe('members', () => {
  page(paths.officeMembers, {
    loads: [[listMembers, listOf(member)]],
    empty: ['还没有会员'],
    filled: [`${phone} 青石建设 普通会员 正常`],
    action: 'shows a new member’s password until it is acknowledged',
    async act({ press, fill, sees, seesNo }) {
      const sent = reply(addMember, { phone: '13711110002', password: 'k7m2p9' });
      await press('新建会员');
      await fill({ 手机号: '13711110002' });
      await press('确定');
      await sees('密码：k7m2p9');
      expect(sent).toEqual([{ phone: '13711110002', reclaim: false }]);
      await press('我已记下');
      await seesNo('k7m2p9');
    },
  });

  const period = {
    levelName: '普通会员',
    status: '01',
    startTime: testNow,
    endTime: testNow + dayMs,
  };
  const paying = { ...member, periods: [period], subAccounts: [{ phone: '13711110003' }] };

  page(paths.officeMember, {
    at: '/office/members/7',
    loads: [[getMember, paying, member]],
    besides: [[listLevels]],
    empty: ['没有生效中的付费等级'],
    filled: ['企业 青石建设', '普通会员 使用中 2026-03-05 2026-03-06 全国', '13711110003'],
    action: 'disables the account, after saying whom that stops',
    async act({ press, fill, sees }) {
      const sent = reply(disableMember);
      reply(getMember, { ...paying, status: 'disabled', statusReason: '转售账号' });
      await press('停用');
      await sees(`${phone} 及其 1 个子账号将不能登录`);
      await fill({ 停用原因: '转售账号' });
      await press('确定');
      await sees('状态 已停用 转售账号');
      expect(sent).toEqual([{ userId: 7, reason: '转售账号' }]);
    },
  });

  const subscription = { name: '泵站改造', query: { keywords: ['泵站'] }, state: 'overLimit' };
  const delivery = { title: '3 条新公告', to: '项目部邮箱', status: 'failed', reason: '邮箱已满' };

  page(paths.officeSubscriptions, {
    at: `${paths.officeSubscriptions}?phone=${phone}`,
    loads: [
      [listSubscriptions, { byType: { bidding: [subscription] } }],
      [listPushLog, listOf(delivery)],
    ],
    besides: [
      [listMembers, listOf({ userId: 6, phone: '13711110000' }, member)],
      [getMember, member],
    ],
    empty: ['该会员还没有订阅', '没有推送记录'],
    filled: ['泵站改造 招标订阅 泵站 超出额度', '3 条新公告 项目部邮箱 失败 邮箱已满'],
    action: 'narrows that member’s pushes to a span',
    async act({ choose, sees }) {
      const asked = reply(listPushLog);
      await choose('时段', '近 7 天');
      await sees('没有推送记录');
      expect(asked).toMatchObject([{ userId: 7, days: 7 }]);
    },
  });
});

describe('orders', () => {
  const transfer = {
    orderNo: 'A00002',
    amountFen: 980_00,
    payType: 'bankTransfer',
    orderStatus: 'WAIT_BUYER_PAY',
    buyer: { phone, companyName: '青石建设' },
  };

  page(paths.officeOrders, {
    loads: [[listBrandOrders, listOf(transfer)]],
    empty: ['还没有订单'],
    filled: ['A00002', '¥980 对公转账 待支付'],
    action: 'confirms a transfer with the amount on the bank’s statement',
    async act({ press, fill, field, sees }) {
      const paid = { ...transfer, orderStatus: 'TRADE_SUCCESS', paidAt: testNow };
      const sent = reply(confirmTransfer);
      reply(listBrandOrders, listOf(paid));
      await press('确认到账');
      expect(await field('到账金额（元）')).toHaveDisplayValue('');
      await fill({ '到账金额（元）': '980', 银行流水号: 'JS2026' });
      await press('确定');
      await sees('¥980 对公转账 已完成');
      expect(sent).toEqual([{ orderNo: 'A00002', amountFen: 980_00, reference: 'JS2026' }]);
    },
  });

  it('reconciles yesterday only when asked, and names each difference', async () => {
    reply(listBrandOrders);
    const differences = [
      {
        orderNo: 'A00001',
        type: 'payment',
        problem: 'not in the ledger',
        billFen: 399_00,
        ledgerFen: null,
      },
    ];
    const asked = reply(getReconciliation, [
      { gateway: 'wechat', merchant: '1900', paidFen: 399_00, refundedFen: 0, differences },
      { gateway: 'alipay', merchant: '2088', failure: 'timed out' },
    ]);
    const { press, sees } = open(paths.officeOrders);
    await sees('还没有订单');
    expect(asked).toEqual([]);
    await press('核对');

    await sees('A00001 收款 渠道有，本站没有 ¥399', '支付宝 2088：未能取得账单');
    expect(asked).toEqual([{ day: '2026-03-04' }]);
  });
});

const free = { name: '注册会员', timeRange: 1, rights: { subscriptions: 1 } };
const rights = { subscriptions: 5, provinces: 3, historyDays: 365, granted: ['push'] };
const level = { id: 3, name: '普通会员', priceFen: 980_00, timeRange: 1, unit: 'year', rights };

page(paths.officeLevels, {
  loads: [[listLevels, [{ ...level, rank: 2 }], [free]]],
  empty: ['注册会员 免费'],
  filled: ['普通会员 ¥980 1 年'],
  action: 'sends a price in fen and a blank limit as none, and keeps the form when refused',
  async act({ press, fill, sees }) {
    const sent = reply(updateLevel, refusal('400', '已有同名的等级'));
    await press('编辑');
    await fill({ '价格（元）': '1099.9', '历史公告（天）': '' });
    await press('保存');
    await within(document.querySelector('[role=dialog]')).findByText('已有同名的等级');
    expect(sent).toMatchObject([
      { ...level, priceFen: 1099_90, rights: { ...rights, historyDays: null }, seen: level },
    ]);

    reply(updateLevel);
    reply(listLevels, [{ ...level, rank: 2, priceFen: 1099_90 }]);
    await press('保存');
    await sees('普通会员 ¥1,099.9');
  },
});

describe('the menu', () => {
  const staff = { id: 1, title: '员工', path: paths.officeStaff };
  const group = { id: 4, title: '我的账户', childCount: 2 };

  page(paths.officeMenus, {
    loads: [[listMenuChildren, [staff, group]]],
    empty: ['这个分组是空的'],
    filled: ['员工 /office/staff', '我的账户 分组，2 项'],
    action: 'moves an entry up',
    async act({ press, sees }) {
      const moved = reply(moveMenuEntry);
      reply(listMenuChildren, [group, staff]);
      await press('上移我的账户');
      await sees(/我的账户.*员工/);
      expect(moved).toEqual([{ id: 4, direction: 'up' }]);
    },
  });

  it('names the group of an entry that a search found', async () => {
    reply(listMenuChildren);
    reply(searchMenus, [{ id: 9, pid: 4, title: '我的订单', path: paths.orders }]);
    const asked = reply(listMenuAncestors, [group]);
    const removed = reply(removeMenuEntries);
    const { press, sees } = open(`${paths.officeMenus}?search=订单`);

    await sees('我的订单 我的账户');
    await press('删除');
    await press('删除');
    await waitFor(() => expect([asked[0], removed[0]]).toEqual([[9], [9]]));
  });

  it('marks an entry whose address is no page, and offers a group no lock', async () => {
    const targets = ['/office/staf', '/office/staff', '/dashboard', 'https://help.example', null];
    reply(
      listMenuChildren,
      targets.map((path, at) => ({ id: at + 1, title: `第${at + 1}项`, path })),
    );
    const { press, fill, field } = open(paths.officeMenus);
    expect((await screen.findByText(/没有这个页面/)).closest('tr')).toHaveTextContent('第1项');

    await press('新增菜单');
    expect(screen.queryByText('缺少此权益时加锁')).toBeNull();
    await fill({ 地址: paths.orders });
    await field('缺少此权益时加锁');
  });
});

describe('dictionaries', () => {
  const band = { id: 1, label: '小额', value: '-100', position: 10 };

  page(paths.officeDictionaries, {
    loads: [
      [listDictDetails, listOf(band)],
      [listFalseFriendEntries, listOf({ word: '市政', phrases: ['市政府', '市政务'] })],
      [listSynonymGroups, listOf({ words: ['泵站', '泵房'] })],
    ],
    empty: ['没有金额档位', '没有这样的短语', '没有这样的同义词'],
    filled: ['小额 不限 100 10', '市政府、市政务', '泵站、泵房'],
    action: 'takes the end of a band as a Chinese keyboard types it',
    async act({ press, fill, sees }) {
      const sent = reply(updateDictDetail);
      reply(listDictDetails, listOf({ ...band, value: '-1200' }));
      await press('编辑');
      await fill({ '上限（万元）': '１，２００ ' });
      await press('保存');
      await sees('小额 不限 1200');
      expect(sent).toMatchObject([
        { ...band, dictName: 'item_amount', value: '-1200', seen: band },
      ]);
    },
  });

  it('lose a row that someone else has removed, and the reason outlasts its dialog', async () => {
    reply(listSynonymGroups);
    reply(listFalseFriendEntries);
    reply(listDictDetails, listOf(band));
    reply(removeDictDetail, refusal('404', '这一项已被删除'));
    const { press, sees } = open(paths.officeDictionaries);
    await press('删除');
    reply(listDictDetails);
    await press('删除');

    await sees('没有金额档位');
    expect(document.querySelector('[role=dialog]')).toBeNull();
    await sees('这一项已被删除');
  });
});

const { settings } = server;
const terms = { title: '服务条款', version: 2, effectiveAt: testNow };

page(paths.officeBrand, {
  loads: [
    [getPhoneConfig, settings, { ...settings, tagline: '', footerText: '' }],
    [getTerms, { current: terms, upcoming: { ...terms, version: 3 } }, { current: terms }],
  ],
  empty: ['宣传语 —', '页脚文字 —', '现行版本 第 2 版'],
  filled: ['宣传语 示例标语', '第 3 版将于 2026-03-05 生效'],
  action: 'saves a filing number',
  async act({ press, fill, sees }) {
    const filingNumber = '苏ICP备00000000号';
    const saved = reply(updateBrand);
    reply(getPhoneConfig, { ...settings, filingNumber });
    expect(screen.getByText('发布新版')).toBeDisabled();
    await press('编辑');
    await fill({ 备案号: filingNumber });
    await press('保存');
    await sees(`备案号 ${filingNumber}`);
    expect(saved).toMatchObject([
      { name: settings.name, filingNumber, seen: { filingNumber: '' } },
    ]);
  },
});

describe('the system', () => {
  const me = { userId: 1, nickName: '老何', phone: '13800000001', roles: ['admin'], active: true };
  const clerk = { userId: 2, nickName: '小周', phone, roles: ['finance'], active: false };

  page(paths.officeStaff, {
    loads: [[listStaff, [me, clerk], [me]]],
    empty: ['老何 13800000001 管理员 正常 — 编辑 重置密码 删除 各角色的职责'],
    filled: [`小周 ${phone} 财务 已停用`],
    action: 'removes a colleague, never oneself',
    async act({ press, seesNo }) {
      const removed = reply(removeStaff);
      reply(listStaff, [me]);
      await press('删除');
      await press('删除');
      await seesNo('小周');
      expect(removed).toEqual([{ userId: 2 }]);
    },
  });

  const job = {
    id: 12,
    name: 'messaging.send',
    attempts: 12,
    failedAt: testNow,
    lastError: 'timed out',
  };

  page(paths.officeJobs, {
    loads: [[listFailingJobs, listOf(job)]],
    empty: ['没有失败的任务'],
    filled: ['消息发送 #12 messaging.send 已放弃 2026-03-05 10:00，已试 12 次 timed out'],
    action: 'runs a job again',
    async act({ press, sees }) {
      const retried = reply(retryJob);
      reply(listFailingJobs);
      await press('重试');
      await press('重试');
      await sees('已安排重试', '没有失败的任务');
      expect(retried).toEqual([{ id: 12 }]);
    },
  });

  const entry = {
    at: testNow,
    actor: { name: '老何' },
    action: 'holidays.save',
    detail: { unfinished: true, reason: '调休有变' },
  };

  page(paths.officeAudit, {
    loads: [[listAuditEntries, listOf(entry)]],
    besides: [[listStaff, [me, clerk]]],
    empty: ['没有操作记录'],
    filled: [/2026-03-05 10:00 老何 \S*节假日 未确认完成 原因 调休有变/],
    action: 'narrows the log to one person',
    async act({ choose, sees }) {
      const asked = reply(listAuditEntries);
      await choose('操作人', '小周');
      await sees('没有操作记录');
      expect(asked).toMatchObject([{ actorId: 2 }]);
    },
  });
});

describe('the audit log', () => {
  it('puts codes, money and times into words, and leaves what staff typed', () => {
    const values = { kind: 'award', budgetFen: null, deadlines: { bids: Date.UTC(2026, 2, 5, 1) } };
    expect(describeFields({ reason: 'up', path: null, priceFen: 39_900, values })).toBe(
      '原因 up；价格 ¥399；改为 （公告类型 中标结果，预算 留空，各截止时间 （投标截止 2026-03-05 09:00））',
    );
  });
});

it('reads terms back from their text, however the lines end', () => {
  const sections = [
    { heading: '一、总则', paragraphs: ['甲。', '乙。'] },
    { heading: '二、费用', paragraphs: ['丙。'] },
  ];
  expect(sectionsOf(textOf(sections).replaceAll('\n', ' \r\n\r\n'))).toEqual(sections);
  expect(sectionsOf('没有标题')).toEqual([{ heading: '', paragraphs: ['没有标题'] }]);
});
