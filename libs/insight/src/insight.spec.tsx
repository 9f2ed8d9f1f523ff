import { screen, waitFor, within } from '@testing-library/react';
import { paths, saveReportBuyPoint } from '@tw/contract';
import {
  getForecast,
  listForecasts,
  listMarketPart,
  listOrganisations,
} from '@tw/contract-insight';
import { getReportOffer, listReports, orderReport, previewReport } from '@tw/contract-reports';
import { emptyQuery } from '@tw/notice-screens';
import { mockWorkbench, renderFeature, testNotice, testNow } from '@tw/ui/testing';
import { insight } from '.';
import { partAddress } from './market/addresses';

const server = mockWorkbench();
const none = { total: 0, items: [] };

const forecast = {
  id: 7,
  source: 'contract',
  status: 'ahead',
  title: '院区保洁服务中标公告',
  province: '江苏省',
  city: '南京市',
  industry: null,
  buyer: '云汀市第二医院',
  amountFen: 50_000_000,
  from: '2026-04-02',
  to: '2026-07-31',
  basis: 'term',
  quote: '服务期限:两年',
  contractEndsOn: '2026-07-01',
};

it('filters forecasts by the address, and opens one with its window and evidence', async () => {
  const asked = server.answer(listForecasts, { total: 1, items: [forecast] });
  server.answer(getForecast, {
    ...forecast,
    evidence: [testNotice({ title: '院区保洁服务招标公告' })],
    followedBy: [],
  });
  const { user } = renderFeature(insight, { at: `${paths.forecasts}?source=contract&industry=无` });
  await user.click(await screen.findByRole('tab', { name: '已过窗口' }));
  await waitFor(() =>
    expect(asked.at(-1)).toMatchObject({ source: 'contract', status: 'overdue' }),
  );
  expect(asked.at(-1).industry).toBeUndefined();

  await user.click(screen.getByRole('link', { name: forecast.title }));
  const evidence = await screen.findByRole('list', { name: '依据的公告' });
  expect(within(evidence).getByText('院区保洁服务招标公告')).toBeTruthy();
  expect(document.body.textContent).toMatch(
    /2026-04-02 至 2026-07-31.*服务期限:两年.*2026-07-01 到期/,
  );
});

it('asks for the notices behind a chart’s row within the same market', async () => {
  const asked = server.answer(listMarketPart, { ...none, label: '未注明行业' });
  const scope = { query: { ...emptyQuery('notice'), keywords: ['泵站'] } };
  const part = { of: 'discount', band: 3 };
  renderFeature(insight, { at: partAddress(scope.query, part) });
  await waitFor(() => expect(asked).toMatchObject([{ ...scope, part }]));
});

describe('reports', () => {
  const at = '/reports/enterprise?organisation=3';
  const report = {
    id: 1,
    kind: 'enterprise',
    title: '青岚建设有限公司',
    status: 'waiting',
    email: null,
    pages: null,
    createdAt: testNow,
    expiresAt: testNow,
  };
  const offer = { kinds: [], priceFen: 9900, perMonth: 10, boughtLeft: 0, mailOffered: false };

  beforeEach(() => {
    server.answer(listReports, none);
    server.answer(listOrganisations, none);
    server.answer(saveReportBuyPoint, null);
    server.answer(getReportOffer, { ...offer, leftThisMonth: 0 });
    server.answer(previewReport, { title: report.title, notices: 4 });
  });

  it('warns of thin data and names the price before an order', async () => {
    const orders = server.answer(orderReport, { ...report, status: 'unpaid', orderNo: 'N1' });
    const { user } = renderFeature(insight, { at, viewer: { rights: { granted: ['reports'] } } });
    const pay = await screen.findByRole('button', { name: '付款并生成' });
    expect(document.body.textContent).toMatch(/4 条公告.*不作结论.*每份 ¥99/);
    await user.click(pay);
    await waitFor(() => expect(orders).toMatchObject([{ subject: { organisationId: 3 } }]));
  });

  it('leaves a member without the right the sample and earlier reports', async () => {
    server.answer(listReports, { total: 1, items: [{ ...report, status: 'done', pages: 5 }] });
    renderFeature(insight, { at, viewer: { rights: { granted: [] } } });
    await screen.findByRole('button', { name: '下载' });
    const names = screen.getAllByRole('button').map(({ textContent }) => textContent);
    expect(names).toEqual(['下载样例', '升级会员', '下载', '删除']);
  });
});
