import { searchFacets, type NoticeSort, type SearchFacet, type SearchPosition } from '@tw/contract';
import { demandKey, explain, type Matchable } from '@tw/matching';
import {
  arbitraryMatchable,
  arbitraryQuery,
  matchable,
  queryOf,
  sampleNow as now,
} from '@tw/matching/testing';
import { dayMs, shanghaiDay, type FitFilter, type NoticeQueryInput } from '@tw/vocabulary';
import fc from 'fast-check';
import type { NoticeIndex, Selection } from '../notice-index/notice-index';
import { describeOrders } from './order-contract';

const selecting = (query: NoticeQueryInput = {}, rest: Partial<Selection> = {}): Selection => ({
  query: queryOf(query),
  now,
  ...rest,
});

const numbered = (notices: Partial<Matchable>[], firstId = 1) =>
  notices.map((fields, at) => matchable({ id: firstId + at, ...fields }));

async function idsOf(index: NoticeIndex, selection: Selection, sort: NoticeSort = 'date') {
  const ids: number[] = [];
  for await (const batch of index.scan(selection, sort)) ids.push(...batch);
  return ids;
}

async function write(index: NoticeIndex, put: Matchable[], remove: number[] = []) {
  await index.write({ version: await index.takeVersion(), put, remove });
}

/** What every `NoticeIndex` must do. `open` gives two handles on one new, empty index, as two processes have. */
export function describeNoticeIndex(open: () => Promise<[NoticeIndex, NoticeIndex]>) {
  let index: NoticeIndex;
  let other: NoticeIndex;
  beforeEach(async () => void ([index, other] = await open()));
  afterEach(() => Promise.all([index.close(), other.close()]));

  describeOrders(() => index);

  it('returns what a plain scan returns, before and after another process writes', async () => {
    async function expectAgreement(notices: Matchable[]) {
      let matches = 0;
      const property = fc.asyncProperty(arbitraryQuery, async (query) => {
        const expected = notices
          .filter((notice) => explain(query, notice, now).matched)
          .map(({ id }) => id);
        const selection = { query, now };
        expect(new Set(await idsOf(index, selection))).toEqual(new Set(expected));
        expect([...(await index.ids(selection))]).toEqual(expected);
        expect((await index.search(selection, { sort: 'date', limit: 0 })).total).toBe(
          expected.length,
        );
        const { kinds = [] } = await index.aggregate(selection, ['kinds']);
        const chosen = kinds.filter(
          ({ value }) => query.kinds.length === 0 || query.kinds.some((kind) => kind === value),
        );
        expect(chosen.reduce((sum, { count }) => sum + count, 0)).toBe(expected.length);
        matches += expected.length;
      });
      // The same queries each time, so that whatever the first round cached is put to the test.
      await fc.assert(property, { seed: 21, numRuns: 150 });
      expect(matches).toBeGreaterThan(300);
    }

    const first = numbered(fc.sample(arbitraryMatchable, { seed: 22, numRuns: 90 }));
    await write(index, first);
    await expectAgreement(first);

    const later = numbered(fc.sample(arbitraryMatchable, { seed: 23, numRuns: 60 }), 61);
    await write(
      other,
      later,
      first.slice(0, 20).map(({ id }) => id),
    );
    await expectAgreement([...first.slice(20, 60), ...later]);
    expect(await index.size()).toBe(100);
  });

  it.each([
    '监理',
    '标',
    'C++',
    '"',
    'a"b',
    '%',
    'NOT',
    '*',
    'title:',
    '(',
    '\\',
    '^',
    "'",
    '_',
    '𠀀',
  ])('takes %s as plain text', async (word) => {
    await write(
      index,
      numbered([{ title: `甲${word}乙` }, { title: '甲乙' }, { title: '丙', text: word }]),
    );
    expect(await idsOf(index, selecting({ keywords: [word] }))).toEqual([3, 1]);
    expect(await idsOf(index, selecting({ keywords: [word], scope: 'title' }))).toEqual([1]);
  });

  it('matches neither across the end of the title nor across a phone number', async () => {
    await write(
      index,
      numbered([
        { title: '青禾市', text: '市政' },
        { title: '丙', text: '禾市13800138000市政' },
      ]),
    );
    expect(await idsOf(index, selecting({ anyWords: ['禾市政', '市市', '138'] }))).toEqual([]);
  });

  it('sorts by date, with undated and future notices last', async () => {
    const dates = [now - dayMs, null, Date.parse('2049-01-01'), now, now - dayMs];
    await write(index, numbered(dates.map((publishedAt) => ({ publishedAt }))));
    expect(await idsOf(index, selecting())).toEqual([4, 5, 1, 3, 2]);
  });

  it('sorts by deadline: the soonest, then the closed, then the unknown', async () => {
    const deadlines = [now + 2 * dayMs, null, now - 2 * dayMs, now + dayMs, now - dayMs];
    await write(index, numbered(deadlines.map((deadline) => ({ deadline }))));
    expect(await idsOf(index, selecting(), 'deadline')).toEqual([4, 1, 5, 3, 2]);
  });

  it('sorts by amount, the unknown last', async () => {
    await write(index, numbered([500, null, 0, 900].map((amountFen) => ({ amountFen }))));
    expect(await idsOf(index, selecting(), 'amount')).toEqual([4, 1, 3, 2]);
  });

  it.each(['date', 'deadline', 'amount'] as const)(
    'goes on from any position by %s',
    async (sort) => {
      const times = [now + dayMs, null, now - dayMs, now + 9 * dayMs, now, now + dayMs, null, now];
      await write(
        index,
        numbered(times.map((at) => ({ publishedAt: at, deadline: at, amountFen: at }))),
      );
      const seen: number[] = [];
      let after: SearchPosition | undefined;
      do {
        const { ids, next } = await index.search(selecting(), { sort, limit: 1, after });
        seen.push(...ids);
        after = next ?? undefined;
      } while (after);
      expect(seen).toHaveLength(times.length);
      expect(seen).toEqual(await idsOf(index, selecting(), sort));
    },
  );

  it('takes lists of the greatest length that a member may send', async () => {
    const words = (stem: string) => Array.from({ length: 100 }, (_, at) => `${stem}${at}`);
    await write(index, numbered([{ text: `${words('路').join()}桥7` }, { text: '天桥7' }]));
    const lists = { keywords: words('路'), anyWords: words('桥'), notWords: words('河') };
    expect(await idsOf(index, selecting({ ...lists, notScope: 'full' }))).toEqual([1]);
    expect(
      await idsOf(index, selecting({ keywords: ['桥'], ignoredPhrases: words('天桥') })),
    ).toEqual([1]);
  });

  it('ignores a phrase that holds another, or that overlaps itself', async () => {
    const texts = ['市政府市政', '市政府的市政', '市市市', '市市'];
    await write(index, numbered(texts.map((text) => ({ text }))));
    const ignoring = (word: string, ...ignoredPhrases: string[]) =>
      idsOf(index, selecting({ keywords: [word], ignoredPhrases }));
    expect(await ignoring('市政', '市政府', '市政府市政')).toEqual([2]);
    expect(await ignoring('市市', '市市市')).toEqual([4]);
  });

  it.each(['offset', 'position'])(
    'pages by %s with no repeat or gap while notices arrive',
    async (way) => {
      const dated = (count: number) =>
        Array.from({ length: count }, (_, at) => ({ publishedAt: now - (at % 4) * dayMs }));
      await write(index, numbered(dated(23)));
      const expected = await idsOf(index, selecting());
      const { newestId: upToId } = await index.search(selecting(), { sort: 'date', limit: 0 });

      const seen: number[] = [];
      let after: SearchPosition | undefined;
      do {
        const from = way === 'offset' ? { offset: seen.length } : { after };
        const page = await index.search(selecting({}, { upToId }), {
          sort: 'date',
          limit: 5,
          ...from,
        });
        seen.push(...page.ids);
        after = page.next ?? undefined;
        await write(other, numbered(dated(3), 100 + seen.length));
      } while (after);
      expect(seen).toEqual(expected);
    },
  );

  it('counts each facet without its own filter', async () => {
    await write(
      index,
      numbered([
        { province: '江苏省', city: '南京市' },
        { province: '江苏省', kind: 'award' },
        { province: '广东省' },
        { province: '广东省' },
        {},
      ]),
    );
    expect(
      await index.aggregate(selecting({ regions: ['江苏省'], kinds: ['tender'] }), searchFacets),
    ).toMatchObject({
      provinces: [
        { value: '广东省', count: 2 },
        { value: null, count: 1 },
        { value: '江苏省', count: 1 },
      ],
      cities: [
        { value: null, count: 3 },
        { value: '江苏省/南京市', count: 1 },
      ],
      kinds: [
        { value: 'award', count: 1 },
        { value: 'tender', count: 1 },
      ],
      methods: [{ value: null, count: 1 }],
    });
  });

  it('applies a reach by province, and leaves muted projects out', async () => {
    const [old, older] = [now - 50 * dayMs, now - 500 * dayMs];
    await write(
      index,
      numbered([
        { province: '江苏省', publishedAt: old },
        { province: '广东省', publishedAt: old },
        { publishedAt: old },
        { province: '江苏省', publishedAt: older },
        { province: '广东省' },
        { publishedAt: now, projectId: 7 },
      ]),
    );
    const reach = {
      since: now - 100 * dayMs,
      provinces: ['江苏省'],
      sinceElsewhere: now - 10 * dayMs,
    };
    expect(await idsOf(index, selecting({}, { reach, withoutProjects: [7] }))).toEqual([3, 1, 5]);
  });

  it('keeps what the company may bid for, while its qualification is valid at the deadline', async () => {
    const asking = (grade: string) =>
      demandKey([
        {
          demand: { type: 'qualification', name: '甲', subtype: null, grade },
          consortiumAllowed: null,
        },
      ]);
    await write(
      index,
      numbered([
        { demand: asking('二级'), deadline: now + dayMs },
        { demand: asking('二级'), deadline: now + 30 * dayMs },
        { demand: asking('二级') },
        { demand: asking('一级') },
        {},
      ]),
    );
    const expiresOn = shanghaiDay(now + 7 * dayMs);
    const held = [{ name: '甲', subtype: null, grade: '二级', expiresOn, known: true }];
    const holdings = { held, licencesListed: true };
    const fitting = (fit: FitFilter) =>
      idsOf(index, { query: { ...queryOf({ fit }), holdings }, now });
    expect(await fitting('eligible')).toEqual([3, 1]);
    expect(await fitting('possible')).toEqual([5, 3, 1]);
  });

  it('follows a change that leaves the text as it was, and a return after a removal', async () => {
    const roads = (query: NoticeQueryInput = {}) =>
      idsOf(index, selecting({ keywords: ['路'], ...query }));
    await write(other, numbered([{ title: '青禾路' }, { title: '白鹭路' }]));
    expect(await roads({ kinds: ['tender'] })).toEqual([2, 1]);
    await write(other, numbered([{ title: '青禾路', kind: 'award' }]), [2]);
    expect([await roads({ kinds: ['tender'] }), await roads()]).toEqual([[], [1]]);
    await write(other, numbered([{ title: '白鹭路' }], 2));
    expect([await roads(), await index.size()]).toEqual([[2, 1], 2]);
  });

  it('answers during a rebuild, and keeps what is written meanwhile', async () => {
    const old = numbered([{ title: '旧' }, { title: '旧' }, { title: '旧' }]);
    await write(index, old);
    await index.rebuild(async (fill) => {
      const version = await index.takeVersion();
      await write(other, numbered([{ title: '新' }]), [2]);
      expect(await idsOf(other, selecting())).toEqual([3, 1]);
      await fill({ version, put: old, remove: [] });
    });
    expect(await idsOf(other, selecting())).toEqual([3, 1]);
    expect(await idsOf(other, selecting({ keywords: ['新'] }))).toEqual([1]);
  });

  it('answers a repeat by its own time, reach and facets', async () => {
    await write(index, numbered([{ deadline: now + dayMs, publishedAt: now }]));
    const open = (at: number) => idsOf(index, selecting({ status: 'open' }, { now: at }));
    expect([await open(now), await open(now + 2 * dayMs)]).toEqual([[1], []]);
    const reaching = (since: number | null) =>
      idsOf(index, selecting({}, { reach: { since, provinces: null, sinceElsewhere: null } }));
    expect([await reaching(null), await reaching(Infinity)]).toEqual([[1], []]);
    const counted = async (...facets: SearchFacet[]) =>
      (await index.search(selecting(), { sort: 'date', limit: 1, facets })).facets;
    expect([await counted(), await counted('kinds'), await counted()]).toEqual([
      {},
      { kinds: [{ value: 'tender', count: 1 }] },
      {},
    ]);
  });

  it('keeps to a range of ids, leaves named ones out, and knows the newest', async () => {
    await write(index, numbered([{}, {}, {}, {}]));
    expect(await idsOf(index, selecting({}, { afterId: 1, upToId: 3 }))).toEqual([3, 2]);
    expect(await idsOf(index, selecting({}, { withoutIds: [2, 4, 99] }))).toEqual([3, 1]);
    expect(await other.newestId()).toBe(4);
  });

  it('lets a slow writer undo neither a change nor a removal', async () => {
    const slow = await index.takeVersion();
    await write(other, numbered([{ title: '新' }]), [2]);
    await index.write({
      version: slow,
      put: numbered([{ title: '旧' }, { title: '旧' }]),
      remove: [],
    });
    expect(await idsOf(index, selecting({ keywords: ['旧'] }))).toEqual([]);
    expect(await idsOf(index, selecting())).toEqual([1]);
  });

  it('keeps the latest seal, through a rebuild too, and counts it as no notice', async () => {
    expect(await index.seal()).toBeUndefined();
    const [slow, version] = [await index.takeVersion(), await index.takeVersion()];
    await other.write({ version, put: [], remove: [], sealId: 'new' });
    await index.write({ version: slow, put: [], remove: [], sealId: 'old' });
    expect(await index.seal()).toEqual({ id: 'new', version });

    const later = await index.takeVersion();
    await index.rebuild((fill) => fill({ version: later, put: [], remove: [], sealId: 'built' }));
    await index.prune(await index.takeVersion());
    expect(await other.seal()).toEqual({ id: 'built', version: later });
    expect([await index.size(), await idsOf(index, selecting())]).toEqual([0, []]);
  });

  it('prunes what was not written again', async () => {
    const notices = numbered([{}, {}]);
    await write(index, notices);
    const version = await index.takeVersion();
    await write(index, notices.slice(1));
    await index.prune(version);
    expect(await idsOf(other, selecting())).toEqual([2]);
  });
}
