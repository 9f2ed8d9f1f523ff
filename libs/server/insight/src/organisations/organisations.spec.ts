import { updateCompanyInfo, type InputOf } from '@tw/contract';
import { mergeOrganisations } from '@tw/contract-curation';
import {
  getEnterpriseFilter,
  getOrganisation,
  listOrganisationHistory,
  listOrganisationRelations,
  listOrganisations,
} from '@tw/contract-insight';
import type { RecordColumns } from '@tw/server-notices';
import { startSearch } from '@tw/server-search/testing';
import { startOfShanghaiDay } from '@tw/vocabulary';
import { createCensusReader } from '../blocks/census';
import { createInsight } from '../insight';
import { everywhere, type Reach } from '../reach';
import { compileDossier } from './compile-dossier';
import { analyseSide } from './side-analysis';

const [pine, oak, elm] = ['青松建设（集团）有限公司', '橡岭路桥有限公司', '榆川水利有限公司'];
const [town, bureau, agency] = ['青禾镇人民政府', '澄湖县水务局', '明衡招标代理有限公司'];
const wan = 1_000_000;

const offer = (members: string[], priceWan: number | null = null, lot: string | null = null) => ({
  members,
  lot,
  priceFen: priceWan && priceWan * wan,
  rate: priceWan === null ? '下浮5%' : null,
});
const list = (...bids: string[][]): RecordColumns => ({
  kind: 'candidates',
  candidates: bids.map((members) => ({ ...offer(members), rank: null })),
});
const award = (...awards: ReturnType<typeof offer>[]): RecordColumns => ({ kind: 'award', awards });

const inTown = {
  buyer: town,
  agent: agency,
  province: '江苏省',
  city: '南京市',
  industry: '市政公用',
} as const;
const atBureau = {
  buyer: bureau,
  province: '湖北省',
  city: '宜昌市',
  industry: '水利水电',
} as const;
const notice = (title: string, day: string, place: RecordColumns, columns: RecordColumns) => ({
  title,
  publishedAt: startOfShanghaiDay(`2025-${day}`),
  columns: { ...place, ...columns },
});

// Pine wins 100 + 300 (with Elm) + 40 + 60 + 500 万, and once at a rate: 6 wins, 1,000 万.
const records = [
  notice('东街改造中标候选人公示', '01-05', inTown, list([pine], [oak])),
  notice('东街改造中标公告', '01-10', inTown, award(offer([pine], 100))),
  notice('东街改造合同公告', '02-01', inTown, { ...award(offer([pine], 100)), kind: 'contract' }),
  notice('西桥重建中标候选人公示', '02-02', inTown, list([pine, elm], [oak])),
  notice('西桥重建中标公告', '03-01', inTown, award(offer([pine, elm], 300))),
  notice(
    '南渠衬砌中标公告',
    '03-12',
    atBureau,
    award(offer([pine], 40, '1'), offer([pine], 60, '2'), offer([oak], 70, '3')),
  ),
  notice('北闸加固中标候选人公示', '04-01', atBureau, list([oak], ['青松建设(集团) 有限公司'])),
  notice('北闸加固中标公告', '04-09', atBureau, award(offer([pine]))),
  notice('中心泵站中标候选人公示', '05-01', atBureau, list([pine], [oak])),
  notice('中心泵站中标公告', '05-09', atBureau, award(offer([oak], 200))),
  notice('环湖堤防中标候选人公示', '06-01', atBureau, list([pine], [elm])),
  notice('环湖堤防中标公告', '06-09', atBureau, award(offer([pine], 500))),
  notice('临港水厂中标候选人公示', '07-01', atBureau, list([pine], [oak])),
  notice('内湖清淤中标候选人公示', '07-02', atBureau, list(['楠溪疏浚有限公司'])),
  ...[20, 30, 40, 9_000_000].map((price, at) =>
    notice(
      `${'春夏秋冬'[at]}园绿化中标公告`,
      '08-01',
      { buyer: '岚山园林处' },
      award(offer(['桦林园艺有限公司'], price)),
    ),
  ),
];

async function start() {
  const lower = await startSearch();
  await lower.mount(createInsight(lower));
  await lower.addNotices(records);
  const batchId = await lower.notices.batches.open({ label: 'register', origin: 'test' });
  const held = { name: '市政公用工程施工总承包', category: '施工' };
  await lower.notices.storeFirms(batchId, [
    { firm: pine, ...held, grade: '二级', creditScore: 90 },
    { firm: pine, ...held, grade: '一级', creditScore: 102.5 },
    { firm: '杉湾市政有限公司', ...held, grade: '三级' },
  ]);
  return { ...lower, member: await lower.addMember({ level: 'VIP会员' }) };
}

let product: Awaited<ReturnType<typeof start>>;
beforeAll(async () => {
  product = await start();
});

const profile = (name: string) => product.call(getOrganisation, { name }, product.member);
const idOf = async (name: string) => (await profile(name)).id;
const found = async (filter: InputOf<typeof listOrganisations>) =>
  (await product.call(listOrganisations, filter, product.member)).items;

describe('a profile', () => {
  it('counts lots apart, a repeat once, a consortium whole and a rate as no amount', async () => {
    expect((await profile('青松建设(集团)有限公司')).sides).toMatchObject([
      {
        side: 'winner',
        named: 6,
        total: { deals: 6, notices: 5, withoutAmount: 1, noticesWithoutAmount: 1, fen: 1000 * wan },
        shared: { deals: 1, fen: 300 * wan },
        suspect: [],
        months: [
          { key: '2025-01', deals: 1, fen: 100 * wan },
          { key: '2025-03', deals: 3, fen: 400 * wan },
          { key: '2025-04', deals: 1, fen: null },
          { key: '2025-06', deals: 1, fen: 500 * wan },
        ],
        regions: [
          { key: '湖北省/宜昌市', deals: 4, fen: 600 * wan },
          { key: '江苏省/南京市', deals: 2, fen: 400 * wan },
        ],
        industries: [{ key: '水利水电' }, { key: '市政公用' }],
        counterparts: [
          { name: bureau, fen: 600 * wan },
          { name: town, fen: 400 * wan },
        ],
        concentration: { deals: 5, top1: 0.6, top3: 1 },
      },
    ]);
  });

  it('counts a consortium’s award once for its owner and agent, and concludes nothing from two', async () => {
    for (const name of [town, agency])
      expect((await profile(name)).sides).toMatchObject([
        {
          named: 5,
          total: { deals: 2, fen: 400 * wan },
          counterparts: [
            { name: pine, fen: 400 * wan },
            { name: elm, fen: 300 * wan },
          ],
          concentration: null,
        },
      ]);
  });

  it('rates wins over the shortlistings that have a result, and not over a few', async () => {
    expect((await profile(pine)).shortlistings).toEqual({
      listed: 6,
      decided: 5,
      won: 4,
      rate: 0.8,
    });
    expect((await profile(oak)).shortlistings).toEqual({
      listed: 5,
      decided: 4,
      won: 1,
      rate: null,
    });
  });

  it('treats a firm that was shortlisted and never won as a supplier', async () => {
    expect(await profile('楠溪疏浚有限公司')).toMatchObject({
      sides: [{ side: 'winner', total: { deals: 0, fen: null } }],
      shortlistings: { listed: 1, decided: 0 },
    });
  });

  it('sets the firm against my company', async () => {
    const member = await product.addMember({ level: 'VIP会员' });
    await product.call(updateCompanyInfo, { name: oak }, member);
    const { headToHead } = await product.call(getOrganisation, { name: pine }, member);
    expect(headToHead).toMatchObject({ met: 5, decided: 4, myWins: 1, theirWins: 3 });
  });

  it('shows the latest version of a qualification and a credit score', async () => {
    expect(await profile(pine)).toMatchObject({
      qualifications: [{ grade: '一级' }],
      credit: [{ category: '施工', score: 102.5 }],
    });
  });

  it('counts a win with an absurd amount as one without', async () => {
    const [side] = (await profile('桦林园艺有限公司')).sides;
    expect(side).toMatchObject({
      total: { deals: 4, withoutAmount: 1, fen: 90 * wan },
    });
  });
});

it('tells rivals from partners, by projects in common', async () => {
  const [own] = await product.call(
    listOrganisationRelations,
    { id: await idOf(pine) },
    product.member,
  );
  expect(
    own?.items.map(({ relation, name, projects }) => `${relation} ${name} ${projects}`).sort(),
  ).toEqual([
    `agent ${agency} 2`,
    `customer ${bureau} 3`,
    `customer ${town} 2`,
    `partner ${elm} 1`,
    `rival ${elm} 1`,
    `rival ${oak} 5`,
  ]);
});

it('opens the notices behind each figure', async () => {
  const id = await idOf(pine);
  const behind = async (slice: Partial<InputOf<typeof listOrganisationHistory>>) => {
    const { items } = await product.call(listOrganisationHistory, { id, ...slice }, product.member);
    return items.map(({ title }) => records.findIndex((record) => record.title === title));
  };
  expect(await behind({})).toEqual([11, 7, 5, 4, 2, 1]);
  expect(await behind({ basis: 'deals', month: '2025-03' })).toEqual([5, 4]);
  expect(await behind({ basis: 'deals', other: await idOf(town) })).toEqual([4, 1]);
  expect(await behind({ basis: 'deals', industry: '' })).toEqual([]);
  expect(await behind({ basis: 'listed' })).toEqual([12, 10, 8, 6, 3, 0]);
  expect(await behind({ basis: 'met', other: await idOf(elm) })).toEqual([11, 10]);
  expect(await behind({ basis: 'related', relation: 'partner', other: await idOf(elm) })).toEqual([
    4, 3,
  ]);
});

it('lists organisations by name, region, role, qualification and record', async () => {
  const names = async (filter: Parameters<typeof found>[0]) =>
    (await found(filter)).map(({ name }) => name);
  expect(await found({ name: '建设(集团' })).toMatchObject([
    {
      name: pine,
      roles: ['candidate', 'winner'],
      notices: 12,
      wins: 6,
      winsWithoutAmount: 1,
      sharedFen: 300 * wan,
      awardFen: 1000 * wan,
    },
  ]);
  expect(await names({ name: '%' })).toEqual([]);
  expect(await names({ region: '江苏省/南京市', role: 'winner', sort: 'awardFen' })).toEqual([
    pine,
    elm,
  ]);
  expect(await names({ qualification: '市政公用工程施工总承包' })).toEqual([
    pine,
    '杉湾市政有限公司',
  ]);
  // The gardener's total is the largest only by an absurd amount.
  expect((await names({ sort: 'awardFen' })).slice(0, 2)).toEqual([pine, elm]);
  expect(await names({ minWins: 3, sort: 'wins' })).toEqual([pine, '桦林园艺有限公司']);
  expect(await product.call(getEnterpriseFilter, {}, product.member)).toEqual({
    regions: ['湖北省', '湖北省/宜昌市', '江苏省', '江苏省/南京市'],
    qualifications: ['市政公用工程施工总承包'],
  });
});

it('refuses a level without the right, and a name that nothing gives', async () => {
  const senior = await product.addMember({ level: '高级会员' });
  expect((await product.reply(getOrganisation, { name: pine }, senior)).code).toBe('430');
  expect((await product.reply(getOrganisation, { name: '青松' }, product.member)).code).toBe('404');
});

it('rests only on the provinces and the history within reach', async () => {
  const census = await createCensusReader(product.platform.db, product.notices).read();
  const organisation = { id: await idOf(pine), name: pine };
  const total = (reach: Reach, maxProjects = 10) =>
    analyseSide(compileDossier(census, organisation, reach, maxProjects), 'winner', new Set()).total
      .fen;
  expect(total({ provinces: ['江苏省'], since: null })).toBe(400 * wan);
  expect(total({ provinces: null, since: startOfShanghaiDay('2025-03-12') })).toBe(600 * wan);
  expect(total(everywhere, 2)).toBe(500 * wan);
});

it('finds a merged organisation by its old name and its old id', async () => {
  const { call, addNotices, addUser, runJobs, member } = product;
  const [old, renamed] = ['枫桥建筑工程公司', '丹枫建设集团有限公司'];
  await addNotices([old, renamed].map((name) => ({ columns: award(offer([name], 80)) })));
  await runJobs(['insight.note-changes']);
  const [id, keptId] = [await idOf(old), await idOf(renamed)];
  const editor = await addUser({ staffRoles: ['dataEditor'] });
  await call(mergeOrganisations, { id, keptId, reason: '更名' }, editor);
  await runJobs(['notices.regroup-organisation', 'insight.note-changes']);

  const kept = { id: keptId, name: renamed, notices: 2 };
  expect(await profile(old)).toMatchObject(kept);
  expect(await call(getOrganisation, { id }, member)).toMatchObject(kept);
  expect(await found({ name: '枫桥' })).toMatchObject([kept]);
});
