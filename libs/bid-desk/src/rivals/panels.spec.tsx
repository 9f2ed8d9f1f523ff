import { screen, within } from '@testing-library/react';
import { getNoticeFit, getPriceGuide, getRivals } from '@tw/contract-bid-desk';
import { Slot } from '@tw/ui';
import { mockWorkbench, renderFeature } from '@tw/ui/testing';
import { fitPanels } from '../fit';
import { rivalPanels } from '.';

const server = mockWorkbench();
const past = { id: 3, title: '东村污水管网工程中标结果公告', publishedAt: null };
const project = { ...past, priceFen: 90_000_000, yardstickFen: 100_000_000 };
const spread = { lowest: 0.8, lowerQuartile: 0.9, median: 0.92, upperQuartile: 0.95, highest: 1 };

function show(granted: string[]) {
  server.answer(getRivals, {
    projects: 7,
    placed: true,
    bidders: [
      {
        name: '白鹭建设有限公司',
        projects: { all: 6, listed: 4, won: 0, sameOwner: 5, sameCounty: 0, sameWork: 6 },
        local: false,
        notices: [{ ...past, sameWork: true }],
      },
    ],
    owner: {
      name: '青禾水务集团',
      projects: 2,
      firms: 2,
      toRepeatWinners: null,
      repeatWinners: [],
    },
  });
  const component = () => (
    <Slot name="noticePanels" props={{ notice: { id: 9, kind: 'tender' } }} />
  );
  renderFeature(
    {
      pages: [{ path: '/notice', title: '公告', component }],
      slots: { noticePanels: rivalPanels },
    },
    { at: '/notice', viewer: { rights: { granted } } },
  );
}

it('gives each rival’s reasons and each price’s sample, and concludes nothing from a thin one', async () => {
  server.answer(getPriceGuide, {
    budgetFen: 200_000_000,
    againstBudget: { spread, projects: [project] },
    againstOtherBids: { spread: null, projects: [] },
  });
  show(['bidDesk', 'priceGuidance']);

  const list = within(await screen.findByRole('list', { name: '可能的对手' }));
  expect(list.getByText('参与过 6 个项目，其中同类 6 个、本业主 5 个、入围 4 个')).toBeVisible();
  expect(list.getByText(past.title)).toHaveAttribute('href', '/detail/notice/3');
  expect(screen.getByText(/样本很少/)).toBeVisible();
  expect(screen.getByText(/项目太少，不作判断/)).toBeVisible();
  expect(await screen.findByText(/相当于 180万元至 190万元/)).toBeVisible();
  expect(screen.getByText('未知：可比项目不足 5 个。')).toBeVisible();
});

it('offers an upgrade in place of the prices, without asking for them', async () => {
  const asked = server.answer(getPriceGuide, null);
  show(['bidDesk']);
  expect(await screen.findByRole('button', { name: '升级会员' })).toBeVisible();
  expect(asked).toEqual([]);
});

it('leads with the whole answer, names who would serve, and warns of their other bid', async () => {
  const fit = { verdict: 'eligible', reason: 'met', gates: { failed: ['pastWork'], unknown: [] } };
  const tooSmall = { asks: '4,000万元以上', result: 'failed', has: '东村水厂：900万元' };
  const findings = [
    {
      gate: 'projectManager',
      result: 'met',
      checks: [{ ...tooSmall, result: 'met' }],
      serving: ['林一舟'],
    },
    { gate: 'pastWork', result: 'failed', checks: [tooSmall], serving: [] },
    { gate: 'credit', result: 'unstated', checks: [], serving: [] },
  ];
  server.answer(getNoticeFit, {
    ...fit,
    lots: [{ ...fit, names: [], finding: null, findings }],
    clauses: [],
    otherBids: [{ id: 7, title: '白鹭桥工程', manager: '林一舟' }],
    deadline: null,
    amended: false,
  });
  const props = { notice: { id: 9 }, cite: (field) => `原文 ${field}`, unjudged: null };
  const component = () => <Slot name="noticeAnswer" props={props} />;
  renderFeature(
    { pages: [{ path: '/notice', title: '公告', component }], slots: { noticeAnswer: fitPanels } },
    { at: '/notice', viewer: { rights: { granted: ['bidDesk'] } } },
  );

  expect(await screen.findByText('资质符合 · 缺业绩')).toBeVisible();
  expect(screen.getByText('可派：林一舟')).toBeVisible();
  expect(screen.getByText(/林一舟已是另外 1 个在投项目/)).toHaveTextContent('白鹭桥工程');
  expect(screen.getByLabelText('类似业绩')).toHaveTextContent(
    '不满足4,000万元以上东村水厂：900万元原文 requirements.pastWork',
  );
  expect(screen.getByText(/未读到：信用要求/)).toBeVisible();
});
