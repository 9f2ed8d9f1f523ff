import { fireEvent, screen, waitFor } from '@testing-library/react';
import {
  correctNotice,
  getCuratedNotice,
  listFactReports,
  listNoticeDecisions,
  readClauses,
} from '@tw/contract-curation';
import { mockWorkbench, renderFeature, testNow } from '@tw/ui/testing';
import { dataPages } from '..';

const server = mockWorkbench();

it('leads from a member’s report to its lot, and shows how a typed demand is read before it is saved', async () => {
  const about = { id: 7, collection: 'notice', title: '青禾路改造招标公告' };
  const report = {
    ...about,
    id: 1,
    noticeId: 7,
    field: 'requirements.demand',
    lot: '二标段',
    note: '',
    at: testNow,
    status: 'open',
    reply: '',
  };
  const facts = {
    kind: 'tender',
    doubts: [],
    awards: [],
    candidates: [],
    lots: [{ name: '二标段', budgetFen: null }],
  };
  const demand = {
    type: 'qualification',
    name: '钢结构工程专业承包',
    subtype: null,
    grade: '二级',
  };
  server.answer(listNoticeDecisions, { total: 0, items: [] });
  server.answer(listFactReports, { total: 1, items: [report] });
  server.answer(getCuratedNotice, {
    ...about,
    publishedAt: null,
    facts,
    changedSince: [{ lot: '二标段', field: 'budgetFen', from: null, to: 560_0000_00 }],
    corrected: [],
    sources: [],
  });
  server.answer(readClauses, { demand, manager: null, track: null });
  const sent = server.answer(correctNotice, null);

  renderFeature({ pages: dataPages }, { at: '/office/data/notices' });
  await screen.findByText('二标段 资质要求');
  fireEvent.click(screen.getByText('更正', { selector: 'button' }));
  await screen.findByText('更正标段：二标段');
  screen.getByText(/后续公告已改为 560万元/);
  fireEvent.change(screen.getByLabelText('资质要求'), { target: { value: '钢结构贰级' } });
  await screen.findByText('识别为：钢结构工程专业承包 二级');
  fireEvent.change(screen.getByLabelText(/原因/), { target: { value: '核对原文' } });
  fireEvent.submit(document.querySelector('[role=dialog] form'));
  await waitFor(() =>
    expect(sent).toMatchObject([
      { values: { lots: [{ name: '二标段', requirements: { demand } }] } },
    ]),
  );
});
