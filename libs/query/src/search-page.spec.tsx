import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { refusal } from '@tw/api/testing';
import {
  completeSearchWord,
  listFalseFriends,
  listQualificationTree,
  listRecentSearches,
  listRelatedWords,
  listSearchSamples,
  listSuggestedSearches,
  listSynonyms,
  listTradeWords,
  muteProject,
  searchNotices,
  splitSearchPhrase,
  starNotice,
  type NoticeSummary,
  type SearchResults,
} from '@tw/contract';
import { mockWorkbench, renderFeature, testNotice, testNow } from '@tw/ui/testing';
import { dayMs } from '@tw/vocabulary';
import { query } from '.';

const server = mockWorkbench();

const notice = (id: number, fields: Partial<NoticeSummary> = {}) => testNotice({ id, ...fields });

const results = (items: NoticeSummary[], rest: Partial<SearchResults> = {}): SearchResults => ({
  total: items.length,
  items,
  facets: {},
  hidden: 0,
  upgrade: null,
  snapshot: { upToId: 99, at: testNow },
  next: null,
  ...rest,
});

const open = (search = '') => renderFeature(query, { at: `/informationQuery/bid${search}` });
const address = () => decodeURIComponent(location.search);
const searchBox = () => screen.findByLabelText('关键词');

// jsdom has no layout, and so no scrolling.
Element.prototype.scrollIntoView = () => undefined;

beforeEach(() => {
  for (const call of [
    completeSearchWord,
    listSynonyms,
    listRelatedWords,
    listSuggestedSearches,
    listRecentSearches.notice,
    listQualificationTree,
    splitSearchPhrase,
  ]) {
    server.answer(call, []);
  }
});

it('shows in a row all that decides whether to open it, markup as text', async () => {
  const row = notice(1, {
    title: '<img src=x>绿化工程',
    titleHits: [{ start: 11, end: 13 }],
    province: '江苏省',
    city: '南京市',
    buyer: '青禾园林局',
    amountFen: 862_350_000,
    nextDeadline: { name: 'documents', at: testNow + 2.5 * dayMs },
  });
  server.answer(searchNotices, results([row], { hidden: 7 }));
  open('?keywords=绿化');

  const item = (await screen.findByText('青禾园林局')).closest('li')!;
  for (const text of [
    '<img src=x>绿化工程',
    '招标公告',
    '江苏 · 南京市',
    '862.35万元',
    '获取文件截止 03-07 22:00',
  ])
    expect(item).toHaveTextContent(text);
  expect(within(item).getByText('绿化').tagName).toBe('MARK');
  expect(within(item).getByLabelText('未读')).toBeInTheDocument();
  expect(screen.getByText(/另有 7 条/)).toBeInTheDocument();
});

it('marks a row’s fit only once the company has entered a qualification', async () => {
  const judged = (id, reason) => notice(id, { fit: { verdict: 'unknown', reason } });
  server.answer(searchNotices, results([judged(1, 'nothingHeld'), judged(2, 'nothingRead')]));
  open();
  const rows = await within(await screen.findByLabelText('搜索结果')).findAllByRole('listitem');
  expect(rows.map((row) => row.textContent.includes('资质待核'))).toEqual([false, true]);
});

it('gives a deadline its hour when it is near, even in another year, and else its year', async () => {
  const closing = (id: number, at: string) =>
    notice(id, { nextDeadline: null, status: 'closed', bidsCloseAt: Date.parse(`${at}+08:00`) });
  server.answer(
    searchNotices,
    results([closing(1, '2025-12-30T09:30'), closing(2, '2025-03-01T09:30')]),
  );
  open();
  const list = await screen.findByLabelText('搜索结果');
  expect(list).toHaveTextContent(/[^-]12-30 09:30.*2025-03-01(?! 09)/);
});

it('keeps words, filters and order in the address, and sends them', async () => {
  const sent = server.answer(
    searchNotices,
    results([notice(1)], { facets: { kinds: [{ value: 'award', count: 12 }] } }),
  );
  const { user } = open('?page=3');
  await user.type(await searchBox(), '道路 绿化{Enter}');
  await user.click(await screen.findByText('中标结果'));
  await user.click(screen.getByText('标题'));
  await user.click(screen.getByText('金额最高'));
  await user.type(screen.getByLabelText('在结果中搜索'), '养护{Enter}');

  expect(address()).toBe(
    '?keywords=道路&keywords=绿化&keywords=养护&scope=title&kinds=award&sort=amount',
  );
  await waitFor(() =>
    expect(sent.at(-1)).toMatchObject({
      keywords: ['道路', '绿化', '养护'],
      dtype: 'title',
      kinds: ['award'],
      sort: 'amount',
      page: 1,
    }),
  );
  expect(await searchBox()).toHaveValue('道路 绿化 养护');
});

it('searches for the words in the box when a facet is clicked', async () => {
  const facets = { kinds: [{ value: 'award', count: 12 }] };
  server.answer(searchNotices, results([notice(1)], { facets }));
  const { user } = open('?keywords=道路');
  await user.type(await searchBox(), ' 绿化');
  await user.click(await screen.findByText('中标结果'));
  expect(address()).toBe('?keywords=道路&keywords=绿化&kinds=award');
});

it('leaves Enter to an IME that is composing, and splits a pasted list', async () => {
  server.answer(searchNotices, results([]));
  const { user } = open('?notWords=监理');
  const anyWords = await screen.findByLabelText('包含任一');
  for (const field of [await searchBox(), anyWords, screen.getByLabelText('在结果中搜索')]) {
    await user.type(field, 'lv');
    fireEvent.keyDown(field, { key: 'Enter', isComposing: true });
    expect(address()).toBe('?notWords=监理');
    await user.clear(field);
  }

  await user.click(anyWords);
  await user.paste('道路、桥梁\n管网');
  expect(address()).toBe('?anyWords=道路&anyWords=桥梁&anyWords=管网&notWords=监理');
});

it('loads the words of the trades when asked, and adds or drops one with a click', async () => {
  server.answer(searchNotices, results([]));
  const asked = server.answer(listTradeWords, [
    { name: '工程', children: [{ name: '交通', children: ['公路', '桥梁'] }] },
  ]);
  const { user } = open('?anyWords=公路');
  const pick = await screen.findByText('选词');
  expect(asked).toEqual([]);

  await user.click(pick);
  const roads = within(await screen.findByLabelText('交通'));
  await user.click(roads.getByText('桥梁'));
  expect(address()).toBe('?anyWords=公路&anyWords=桥梁');
  await user.click(roads.getByText('公路'));
  expect(address()).toBe('?anyWords=桥梁');
});

it('never lets a slow reply replace that of a later search', async () => {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  const sent = server.answer(searchNotices, async ({ keywords }) => {
    if (keywords?.[0] === '慢') await held;
    return results([notice(1, { title: `${keywords?.[0]}的结果` })]);
  });
  const { user, store } = open('?keywords=慢');
  await waitFor(() => expect(sent).toHaveLength(1));
  await user.clear(await searchBox());
  await user.type(await searchBox(), '快{Enter}');
  await screen.findByText('快的结果');

  release();
  await waitFor(() => expect(JSON.stringify(store.getState())).toContain('慢的结果'));
  expect(screen.getByText('快的结果')).toBeInTheDocument();
});

it('offers a synonym, and adds it only when asked', async () => {
  server.answer(searchNotices, results([notice(1)]));
  server.answer(listSynonyms, ['园林']);
  const { user } = open('?keywords=绿化');
  const offer = await screen.findByText('+园林');
  expect(address()).toBe('?keywords=绿化');
  await user.click(offer);
  expect(address()).toBe('?anyWords=绿化&anyWords=园林');
});

it('starts a typed word with its false friends ignored, and lets each be taken out', async () => {
  const sent = server.answer(searchNotices, results([notice(1)]));
  server.answer(listFalseFriends, [{ word: '市政', phrases: ['市政府', '市政务'] }]);
  const { user } = open();
  await user.type(await searchBox(), '市政{Enter}');
  expect(address()).toBe('?keywords=市政&ignoredPhrases=市政府&ignoredPhrases=市政务');
  await user.click(screen.getByLabelText('不再忽略“市政务”'));
  await user.type(await searchBox(), ' 道路{Enter}');
  expect(address()).toBe('?keywords=市政&keywords=道路&ignoredPhrases=市政府');
  await waitFor(() =>
    expect(sent.at(-1)).toMatchObject({ sort: 'relevance', ignoredPhrases: ['市政府'] }),
  );
});

it('folds a project into a row that opens, and pages by projects', async () => {
  const folded = { projects: 2, sizes: { 1: 3, 4: 1 } };
  const sent = server.answer(searchNotices, ({ projectId }) =>
    projectId
      ? results([notice(1), notice(2), notice(3)])
      : results([notice(1, { projectId: 7 }), notice(4)], { total: 45, folded }),
  );
  const { user } = open('?kinds=tender');
  await user.click(await screen.findByText('同一项目另有 2 条标段或公告'));
  expect(await screen.findByLabelText('同一项目的其他公告')).toHaveTextContent(
    /^第2号公告.*第3号公告/,
  );
  expect(sent.at(-1)).toMatchObject({ projectId: 7, kinds: ['tender'], snapshot: { upToId: 99 } });
  expect(screen.getByText(/2 个项目/)).toHaveTextContent('共 45 条，2 个项目');
  expect(screen.queryByRole('navigation')).toBeNull();

  await user.click(screen.getByLabelText('按项目合并'));
  expect(address()).toBe('?kinds=tender&fold=false');
});

it('moves, stars, mutes and undoes by key', async () => {
  const starred = server.answer(starNotice, { starred: true });
  const mutes = server.answer(muteProject, null);
  server.answer(searchNotices, () =>
    results(
      [notice(1), notice(2, { starred: starred.length > 0 }), notice(3)].filter(
        ({ id }) => !(id === 2 && mutes.at(-1)?.muted),
      ),
    ),
  );
  const { user } = open();
  await screen.findByText('第2号公告');

  await user.keyboard('jjjks');
  await waitFor(() => expect(starred).toEqual([{ id: 2, starred: true }]));
  await user.keyboard('x');
  await waitFor(() => expect(screen.queryByText('第2号公告')).toBeNull());
  expect(screen.getByText('第3号公告')).toHaveFocus();

  await user.click(screen.getByText('撤销'));
  const restored = (await screen.findByText('第2号公告')).closest('li')!;
  expect(within(restored).getByLabelText('收藏')).toBePressed();
});

it('asks for the next page from where this one ended', async () => {
  const next = { rank: 5, id: 1 };
  const sent = server.answer(searchNotices, ({ page = 1 }) =>
    results([notice(page)], { total: 45, next }),
  );
  const { user } = open();
  await screen.findByText('第1号公告');
  await user.keyboard('jj');
  await waitFor(() => expect(screen.getByText('第2号公告')).toHaveFocus());
  expect(sent.at(-1)).toMatchObject({ page: 2, after: next, snapshot: { upToId: 99 } });
});

it('says why a search failed, and offers a looser one when it finds nothing', async () => {
  server.answer(searchNotices, refusal('503', '搜索索引正在重建'));
  server.answer(splitSearchPhrase, [
    { word: '河道', synonyms: [] },
    { word: '清淤', synonyms: [] },
  ]);
  const { user } = open('?keywords=河道清淤');
  await screen.findByText('搜索索引正在重建');

  server.answer(searchNotices, results([]));
  await user.click(screen.getByText('重试'));
  await user.click(await screen.findByText('拆开搜“河道 清淤”'));
  expect(address()).toBe('?keywords=河道&keywords=清淤');
});

it('leads from a locked query to its sample', async () => {
  server.answer(listSearchSamples, {
    total: 1036,
    items: [notice(1, { collection: 'approval', title: '云岭光伏电站' })],
  });
  const { user } = renderFeature(query, {
    at: '/informationQuery/approve',
    viewer: { rights: { granted: [] } },
  });
  await user.click(await screen.findByText('查看样例'));
  expect((await screen.findByText('云岭光伏电站')).closest('a')).toBeNull();
  expect(screen.getByText('已收录 1,036 条')).toBeInTheDocument();
});
