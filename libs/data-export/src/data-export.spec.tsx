import { screen, waitFor } from '@testing-library/react';
import { searchNotices } from '@tw/contract';
import { refusal } from '@tw/api/testing';
import {
  draftAwardExport,
  draftQueryExport,
  getExportStatus,
  getLastExportEmail,
  listExports,
  listExportTemplates,
  placeExport,
  previewExport,
  saveExportTemplate,
} from '@tw/contract-exports';
import { mockWorkbench, renderFeature, testNotice } from '@tw/ui/testing';
import { dataExport } from '.';

const server = mockWorkbench();
const running = {
  id: 7,
  title: '招投标数据 市政',
  status: 'running',
  format: 'xlsx',
  rows: 100,
  written: 40,
  createdAt: 0,
  expiresAt: null,
} as const;

beforeEach(() => {
  server.answer(listExportTemplates, []);
  server.answer(getLastExportEmail, { email: null });
  server.answer(listExports, { total: 0, items: [] });
  server.answer(previewExport, { rows: [['砚川路改造工程']] });
  server.answer(draftQueryExport, {
    id: 7,
    total: 130,
    quotaLeft: 100,
    boughtLeft: 0,
    rowPriceFen: 10,
    mailOffered: false,
  });
});

it('shows the count, a preview and the price first, and can keep to the quota', async () => {
  const placed = server.answer(placeExport, { ...running, orderNo: null });
  const { user } = renderFeature(dataExport, { at: '/dataServer/DataExport?keywords=市政' });
  expect(await screen.findByText('砚川路改造工程')).toBeVisible();
  expect(screen.getByText('支付 ¥3 并导出')).toBeVisible();

  await user.click(screen.getByText('只导出前 100 条'));
  await user.click(screen.getByText('导出 100 条'));
  await waitFor(() => expect(placed).toMatchObject([{ id: 7, rows: 100, format: 'xlsx' }]));
});

it("carries a list's order into its export, where it can be changed", async () => {
  const none = { total: 0, items: [], facets: {}, hidden: 0, upgrade: null, next: null };
  server.answer(searchNotices, { ...none, snapshot: { upToId: 1, at: 0 } });
  const draft = { id: 7, total: 5, quotaLeft: 100, boughtLeft: 0, rowPriceFen: 10 };
  const drafted = server.answer(draftAwardExport, { ...draft, mailOffered: false });
  const { user } = renderFeature(dataExport, { at: '/dataServer/BiddingDatabase?sort=amount' });
  await user.click(await screen.findByText('导出'));
  await waitFor(() => expect(drafted).toMatchObject([{ sort: 'amount' }]));
  await user.click(screen.getByText('最新'));
  await waitFor(() => expect(drafted.at(-1)).toMatchObject({ sort: 'date' }));
});

it('mails a finished export to the last address, if asked', async () => {
  const draft = { id: 7, total: 5, quotaLeft: 100, boughtLeft: 0, rowPriceFen: 10 };
  server.answer(draftQueryExport, { ...draft, mailOffered: true });
  server.answer(getLastExportEmail, { email: 'bids@example.com' });
  const placed = server.answer(placeExport, { ...running, orderNo: null });
  const { user } = renderFeature(dataExport, { at: '/dataServer/DataExport' });
  await user.click(await screen.findByLabelText('完成后发邮件'));
  await screen.findByDisplayValue('bids@example.com');
  await user.click(screen.getByText('导出 5 条'));
  await waitFor(() => expect(placed).toMatchObject([{ email: 'bids@example.com' }]));
});

it('follows an export that was under way before the page opened', async () => {
  server.answer(listExports, { total: 1, items: [running] });
  server.answer(getExportStatus, { ...running, status: 'done', written: 100, expiresAt: 0 });
  renderFeature(dataExport, { at: '/dataServer/DataExport' });
  expect(await screen.findByText('下载')).toBeVisible();
});

it("never shows an award's budget as its price", async () => {
  const items = [
    testNotice({
      kind: 'award',
      amountKind: 'budget',
      amountFen: 500_000_000,
      awardRate: '下浮 6%',
    }),
  ];
  const asked = server.answer(searchNotices, {
    total: 1,
    items,
    facets: {},
    hidden: 0,
    upgrade: null,
    snapshot: { upToId: 1, at: 0 },
    next: null,
  });
  renderFeature(dataExport, { at: '/dataServer/BiddingDatabase?winner=砚川建设有限公司' });
  expect(await screen.findByText('下浮 6%')).toBeVisible();
  expect(screen.queryByText(/是否截止|资质匹配/)).toBeNull();
  expect(asked).toMatchObject([
    { kinds: ['award', 'contract'], parties: [{ role: 'winner', name: '砚川建设有限公司' }] },
  ]);
});

it('saves columns in the order of ticking, and shows why a template was refused', async () => {
  const saved = server.answer(saveExportTemplate, refusal('409', '已有同名模板'));
  const { user } = renderFeature(dataExport, { at: '/exportIndex' });
  await user.click(await screen.findByText('新建模板'));
  await user.type(screen.getByLabelText('模板名称'), '周报');
  await user.click(screen.getByLabelText('原文链接'));
  await user.click(screen.getByLabelText('省份'));
  await user.click(screen.getByText('保存'));
  expect(await screen.findByText('已有同名模板')).toBeVisible();
  expect(saved).toEqual([{ name: '周报', fields: ['title', 'url', 'province'], seen: null }]);
});
