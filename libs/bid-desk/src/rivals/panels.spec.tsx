import { screen, within } from '@testing-library/react';
import { getPriceGuide, getRivals } from '@tw/contract-bid-desk';
import { Slot } from '@tw/ui';
import { mockWorkbench, renderFeature } from '@tw/ui/testing';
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
