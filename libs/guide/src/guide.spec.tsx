import { screen, waitFor } from '@testing-library/react';
import { refusal } from '@tw/api/testing';
import {
  getCompanyInfo,
  getPhoneConfig,
  listMemberLevels,
  paymentFlagKey,
  skipBoot,
  updateCompanyInfo,
} from '@tw/contract';
import { getStanding, updateStanding } from '@tw/contract-bid-desk';
import {
  acceptProposals,
  guessInterests,
  lookUpCompany,
  proposeSubscriptions,
  suggestCompanies,
} from '@tw/contract-subscriptions';
import { SiteContext } from '@tw/ui';
import { describePages, mockWorkbench, renderFeature } from '@tw/ui/testing';
import { guide } from '.';
import FirstVisit from './first-visit/first-visit';
import { steps } from './first-visit/steps';
import FunctionGuideButton from './functions/function-guide-button';
import MeanwhilePanel from './set-up/meanwhile-panel';

const server = mockWorkbench();
const guidePaths = steps.map(({ path }) => path);
const pagesAt = (paths) =>
  paths.map((path) => ({ path, title: `页面${path}`, component: () => null }));

const open = ({ paths = guidePaths, viewer = {}, at = '/dashboard', brand = {} } = {}) =>
  renderFeature(
    { pages: pagesAt(paths) },
    { at, brand, viewer: { isGuide: 0, ...viewer }, children: <FirstVisit /> },
  );

it('is an overlay of the workbench', async () => {
  renderFeature(
    { ...guide, pages: pagesAt(guidePaths) },
    { at: '/subscribe/bidding', viewer: { isGuide: 0 } },
  );
  expect(await screen.findByText('第 2 步，共 4 步')).toBeInTheDocument();
});

it.each([[guidePaths], [guidePaths.slice(0, 2)]])(
  'walks through the pages that exist, then records the end and leads to the set-up: %j',
  async (paths) => {
    const recorded = server.answer(skipBoot, null);
    const { user } = open({ paths });
    for (const [index, path] of paths.entries()) {
      await screen.findByText(`第 ${index + 1} 步，共 ${paths.length} 步`);
      expect(location.pathname).toBe(path);
      await user.click(screen.getByText(index + 1 < paths.length ? '下一步' : '开始使用'));
    }
    await waitFor(() => expect([recorded.length, location.pathname]).toEqual([1, '/user/setUp']));
    expect(screen.queryByRole('dialog')).toBeNull();
  },
);

it('names the level that a step needs', async () => {
  server.answer(listMemberLevels, {
    sysMemberlevelList: [
      { id: 6, mlevelname: 'AI大数据会员', rights: { granted: ['marketAnalysis'] } },
    ],
  });
  const path = guidePaths.at(-1);
  const menu = [{ path, right: 'marketAnalysis', children: [] }];
  const children = (
    <SiteContext value={{ pages: pagesAt(guidePaths), menu }}>
      <FirstVisit />
    </SiteContext>
  );
  renderFeature({}, { at: path, viewer: { isGuide: 0, rights: { granted: [] } }, children });
  expect(await screen.findByText('AI大数据会员起')).toBeInTheDocument();
});

it('can be skipped while the server fails', async () => {
  server.answer(skipBoot, refusal('500'));
  const { user } = open({ at: '/subscribe/bidding' });
  await user.click(await screen.findByText('跳过'));
  await waitFor(() => expect(location.pathname).toBe('/dashboard'));
  expect(screen.queryByRole('dialog')).toBeNull();
});

it.each([
  ['a member who has seen it', { viewer: { isGuide: 1 } }],
  ['staff', { viewer: { user: { isBxkc: 2 } } }],
  ['another page', { at: '/informationQuery/bid' }],
])('does not show for %s', (_name, options) => {
  open(options);
  expect(screen.queryByRole('dialog')).toBeNull();
});

it('waits while a payment awaits its result', () => {
  localStorage.setItem(paymentFlagKey, '1');
  open();
  expect(screen.queryByRole('dialog')).toBeNull();
});

it("follows the operator's construction-course setting over the brand's default", async () => {
  server.answer(getPhoneConfig, { ...server.settings, constructionCourse: false });
  open();
  expect(screen.getByRole('dialog')).toBeInTheDocument();
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
});

it('lists in the function guide the pages that exist', async () => {
  const { user } = renderFeature(
    { pages: pagesAt(['/subscribe/rival']) },
    { children: <FunctionGuideButton /> },
  );
  await user.click(screen.getByLabelText('功能指引'));
  await user.click(await screen.findByRole('link'));
  expect(location.pathname).toBe('/subscribe/rival');
});

const proposal = (name, type, total, state = 'open') => ({
  name,
  type,
  total,
  state,
  query: { industries: ['市政公用'] },
});
const proposals = {
  room: 1,
  items: [
    proposal('资质对口的招标', 'bidding', 0),
    proposal('市政公用招标', 'bidding', 41),
    proposal('岚汀路桥有限公司', 'rival', 7, 'locked'),
  ],
};

describePages(server, guide).page('/user/setUp', {
  viewer: { rights: { granted: ['bidDesk'] } },
  loads: [[getCompanyInfo, { name: '青禾', qualifications: [{ name: '钢结构', grade: '一级' }] }]],
  besides: [[suggestCompanies], [guessInterests], [proposeSubscriptions, proposals], [getStanding]],
  empty: ['您的企业 企业名称'],
  filled: ['已填写：青禾'],
  action: 'sets a company up by the Enter key',
  async act({ user, sees }) {
    const job = { name: '青禾大道工程', amountFen: 500_000_000 };
    server.reply(lookUpCompany, {
      name: '青禾建设有限公司',
      known: true,
      qualifications: [
        { name: '钢结构', grade: '三级' },
        { name: '市政公用工程施工总承包', grade: '二级' },
        { name: '环保工程专业承包', grade: '三级', expiresOn: '2001-01-01' },
      ],
      wins: [{ job }],
    });
    const company = server.reply(updateCompanyInfo);
    const standing = server.reply(updateStanding);
    const accepted = server.reply(acceptProposals, [{ id: 9, type: 'bidding' }]);

    await user.keyboard('{Enter}');
    await sees('找到 3 项资质、1 条中标记录', '已于 2001-01-01 到期');
    await user.keyboard('{Enter}');
    await sees('共 41 条', '岚汀路桥有限公司', '订阅这 1 条');
    await user.keyboard('{Enter}');
    await waitFor(() => expect(location.pathname).toBe('/bidDesk/triage'));
    expect(company[0].qualifications.map(({ grade }) => grade)).toEqual(['一级', '二级']);
    expect(standing).toMatchObject([{ pastWork: [job], seen: { pastWork: [] } }]);
    expect(accepted).toMatchObject([{ drafts: [{ name: '市政公用招标' }] }]);
  },
});

it('shows rivals on the page that the level lacks', async () => {
  server.reply(guessInterests);
  server.reply(proposeSubscriptions, proposals);
  renderFeature({}, { children: <MeanwhilePanel lacking="enterpriseAnalysis" /> });
  expect(await screen.findByText('岚汀路桥有限公司')).toBeInTheDocument();
  expect(screen.queryByText('市政公用招标')).toBeNull();
});
