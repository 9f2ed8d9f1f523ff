import { screen, waitFor } from '@testing-library/react';
import { refusal } from '@tw/api/testing';
import { getPhoneConfig, listMemberLevels, paymentFlagKey, skipBoot } from '@tw/contract';
import { SiteContext } from '@tw/ui';
import { mockWorkbench, renderFeature } from '@tw/ui/testing';
import { guide } from '.';
import FirstVisit from './first-visit/first-visit';
import { steps } from './first-visit/steps';
import FunctionGuideButton from './functions/function-guide-button';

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
  'walks through the pages that exist, then records the end: %j',
  async (paths) => {
    const recorded = server.answer(skipBoot, null);
    const { user } = open({ paths });
    for (const [index, path] of paths.entries()) {
      await screen.findByText(`第 ${index + 1} 步，共 ${paths.length} 步`);
      expect(location.pathname).toBe(path);
      await user.click(screen.getByText(index + 1 < paths.length ? '下一步' : '开始使用'));
    }
    await waitFor(() => expect([recorded.length, location.pathname]).toEqual([1, '/dashboard']));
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
