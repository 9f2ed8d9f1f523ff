import { fireEvent, screen, waitFor } from '@testing-library/react';
import { upgradeNeeded } from '@tw/api';
import { refusal } from '@tw/api/testing';
import { getReportOffer, listReports } from '@tw/contract-reports';
import {
  applyService,
  createTender,
  getOwnTender,
  getServiceFrequency,
  listOwnTenders,
  listServiceRequests,
  saveTender,
} from '@tw/contract-services';
import { mockWorkbench, renderFeature } from '@tw/ui/testing';
import { services } from '.';

const server = mockWorkbench();
const none = { total: 0, items: [] };

const field = (label) => screen.findByLabelText(new RegExp(`^${label}`));
const fill = async (label, value) => fireEvent.change(await field(label), { target: { value } });
const press = async (text) => fireEvent.click(await screen.findByText(text));

beforeEach(() => {
  server.answer(listServiceRequests, none);
  server.answer(listOwnTenders, none);
  server.answer(getServiceFrequency, {
    consultation: { limit: 3, used: 1, left: 2, moreWith: null },
    advertising: { limit: 0, used: 0, left: 0, moreWith: '高级会员' },
  });
});

it('leads to the first field at fault, and keeps the answers when the server refuses', async () => {
  const sent = server.answer(applyService, refusal('409', '今年的 3 次专家咨询已用完'));
  renderFeature(services, { at: '/services/consultation' });
  await fill('问题概要', '废标条款');
  await press('提交申请');
  expect(await field('咨询方向')).toHaveFocus();
  expect(await field('咨询方向')).toHaveAccessibleDescription('请选择咨询方向');

  await fill('咨询方向', '质疑与投诉');
  await fill('联系人', '欧阳青');
  await fill('问题详情', '能否质疑？');
  await press('提交申请');
  expect(await screen.findByText('今年的 3 次专家咨询已用完')).toBeVisible();
  expect(await field('问题详情')).toHaveValue('能否质疑？');
  expect(sent).toMatchObject([{ service: 'consultation', answers: { phone: '13800000001' } }]);
});

it('names the level that includes a service, in place of its form, and offers it', async () => {
  const offers = [];
  const listeners = [
    (listen) =>
      listen({ actionCreator: upgradeNeeded, effect: ({ payload }) => void offers.push(payload) }),
  ];
  renderFeature({ ...services, listeners }, { at: '/services/advertising' });
  expect(await screen.findByText('开通高级会员后即可申请。')).toBeVisible();
  expect(screen.queryByText('提交申请')).toBeNull();
  await press('升级会员');
  await waitFor(() => expect(offers).toEqual([{ level: { name: '高级会员' } }]));
});

it('opens the reports from a jump code, with what is left this month', async () => {
  server.answer(listReports, none);
  server.answer(getReportOffer, {
    kinds: [{ kind: 'industry', chapters: ['市场规模'] }],
    priceFen: 9900,
    perMonth: 5,
    leftThisMonth: 2,
    boughtLeft: 0,
  });
  renderFeature(services, { at: '/memberSer/index?tabName=applyReport' });
  expect(await screen.findByText(/本月还剩 2 份；超出后每份 ¥99/)).toBeVisible();
  expect(screen.getByText('申请行业报告')).toHaveAttribute('href', '/reports/industry');
});

it('offers a report for download once it has been made', async () => {
  const listed = (status) => ({
    total: 1,
    items: [
      {
        id: 1,
        kind: 'industry',
        title: '泵站',
        status,
        email: null,
        pages: null,
        createdAt: 1,
        expiresAt: 2,
      },
    ],
  });
  server.answer(getReportOffer, {
    kinds: [],
    priceFen: 1,
    perMonth: 1,
    leftThisMonth: 0,
    boughtLeft: 0,
  });
  server.answer(listReports, listed('waiting'));
  renderFeature(services, { at: '/memberSer/index?tabName=applyReport' });
  await screen.findByText('生成中');
  server.answer(listReports, listed('done'));
  expect(await screen.findByText('下载', {}, { timeout: 10_000 })).toBeVisible();
});

it('saves a draft that has only a name, and forgets a city when its province changes', async () => {
  const created = server.answer(createTender, { id: 1 });
  renderFeature(services, { at: '/publishBidding/new/entrustment' });
  await fill('项目名称', '枕流馆保洁');
  await fill('省份', '江苏省');
  await screen.findByText('南京市');
  await fill('城市', '南京市');
  await fill('省份', '浙江省');
  await press('保存草稿');
  await waitFor(() => expect(location.pathname).toBe('/publishBidding/index'));
  expect(created).toMatchObject([
    { type: 'entrustment', submit: false, answers: { province: '浙江省', city: '' } },
  ]);
});

it('asks what an amendment changes, and keeps its name fixed', async () => {
  const answers = { project: '澄溪桥加固' };
  const saved = server.answer(saveTender, { id: 4 });
  server.answer(getOwnTender, { id: 4, type: 'tender', answers, published: answers });
  renderFeature(services, { at: '/publishBidding/edit/4' });
  await press('提交审核');
  expect(await field('变更说明')).toBeInvalid();
  expect(await field('项目名称')).toBeDisabled();
  expect(saved).toEqual([]);
});
