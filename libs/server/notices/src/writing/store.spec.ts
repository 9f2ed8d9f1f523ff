import { correctNotice } from '@tw/contract-curation';
import { on } from '@tw/server-platform';
import { dayMs, shanghaiIso } from '@tw/vocabulary';
import { noticeStored, type NoticesStored } from '../catalogue/notice-stored';
import { readRecord } from '../catalogue/compose';
import type { NoticeRecord } from '../records/notice-record';
import { startNotices } from '../testing';

const now = Date.parse('2026-03-05T10:00:00+08:00');
const url = 'https://jy.example/a/1';
const won = (members: string[], priceFen: number | null, lot: string | null = null) => ({
  members,
  priceFen,
  lot,
  rate: null,
});

const tender = {
  title: '青禾路改造工程招标公告',
  url,
  publishedAt: now - 2 * dayMs,
  text: '招标人：青禾镇人民政府\n预算金额：120万元\n投标截止时间：2026年3月20日9时30分',
};
const amendment = {
  title: '青禾路改造工程变更公告',
  url: `${url}0`,
  publishedAt: now,
  columns: { deadlines: { bids: Date.parse('2026-03-27T09:30:00+08:00') } },
};
const row = {
  title: '青禾路改造工程',
  url,
  columns: { budgetFen: 118_0000_00, agent: '明远招标代理有限公司' },
};

let product: Awaited<ReturnType<typeof startNotices>>;
let heard: NoticesStored[];

beforeAll(async () => {
  product = await startNotices();
  await product.mount({
    migrations: [],
    routes: [],
    jobs: [on(noticeStored, 'test.listen', async (event) => heard.push(event))],
  });
});

async function events() {
  heard = [];
  await product.runJobs(['test.listen']);
  return heard;
}

beforeEach(async () => {
  await product.notices.eraseAll();
  await events();
});

const outcomes = async (...records: NoticeRecord[]) =>
  (await product.addBatch(records.map((record) => ({ url: null, publishedAt: null, ...record }))))
    .outcomes;
const rows = <
  Table extends 'noticeParties' | 'organisations' | 'projects' | 'notices' | 'firmRecords',
>(
  table: Table,
) => product.platform.db.selectFrom(table).selectAll().execute();

/** All that is derived, without the ids. */
async function contents() {
  const all = await product.notices.matchablesAfter(0, 10_000);
  const titleOf = (id: number | null) => all.find((notice) => notice.id === id)?.title;
  const sorted = (list: object[]) => list.map((item) => JSON.stringify(item)).sort();
  return {
    notices: sorted(
      all.map(({ id, projectId, ...notice }) => ({ ...notice, project: titleOf(projectId) })),
    ),
    projects: sorted((await rows('projects')).map(({ id, ...project }) => project)),
    parties: sorted(
      (await rows('noticeParties')).map(({ noticeId, organisationId, ...party }) => party),
    ),
    organisations: (await rows('organisations')).map(({ key }) => key).sort(),
  };
}

describe('records', () => {
  it('are known by their address, else by title, date and body', async () => {
    const loose = { ...tender, url: null };
    expect(await outcomes(tender, loose)).toEqual(['added', 'added']);
    expect(
      await outcomes(
        { ...tender, url: url.replace('https', 'http') },
        { ...loose, text: tender.text.replaceAll('\n', '\r\n') },
      ),
    ).toEqual(['unchanged', 'unchanged']);
    expect(
      await outcomes(
        { ...tender, text: '另文' },
        { ...loose, text: '另文' },
        { title: tender.title, url },
      ),
    ).toEqual(['updated', 'added', 'unchanged']);
  });

  it('merge a page and a row of one address in either order, and neither changes anything again', async () => {
    expect(await outcomes(tender, row)).toEqual(['added', 'updated']);
    const merged = await contents();
    expect(await product.notices.matchablesAfter(0, 9)).toMatchObject([
      {
        title: tender.title,
        text: `${tender.text} ｜ 明远招标代理有限公司`,
        amountFen: 118_0000_00,
        parties: [{ name: '青禾镇人民政府' }, { name: '明远招标代理有限公司' }],
      },
    ]);

    await product.notices.eraseAll();
    expect(await outcomes(row, tender)).toEqual(['added', 'updated']);
    await events();
    expect(await outcomes(row, tender, row)).toEqual(['unchanged', 'unchanged', 'unchanged']);
    expect([await contents(), await events()]).toEqual([merged, []]);
  });

  it('add up the lots that a table gives a row each', async () => {
    const lot = (name: string, priceFen: number) => ({
      title: '青禾路中标公告',
      url,
      columns: { awards: [won([`${name}公司`], priceFen, name)], awardFen: priceFen },
    });
    await outcomes(lot('一标段', 400e6), lot('二标段', 500e6));
    expect(await rows('projects')).toMatchObject([{ awardFen: 900e6 }]);
  });

  it('are judged alike by a dry run, which writes nothing', async () => {
    await outcomes(tender);
    const before = await contents();
    const dry = product.notices.dryRun();
    const foreseen = [
      ...(await dry.store([tender, amendment])),
      ...(await dry.store([amendment, row])),
    ];
    expect(await contents()).toEqual(before);
    expect(foreseen).toEqual(['unchanged', 'added', 'unchanged', 'updated']);
    expect(await outcomes(tender, amendment, amendment, row)).toEqual(foreseen);
  });

  it('lose their ID numbers before they are stored, even one that markup cuts in two', async () => {
    const id = '11010519491231002X';
    await outcomes(
      {
        title: `身份证${id}`,
        text: `身份证号：${id}\0`,
        columns: {
          requirements: { projectManager: `李某 ${id}` },
          projectNo: '420500202603050011',
        },
      },
      { title: '另一条', html: `<p>身份证号：<b>${id.slice(0, 9)}</b>${id.slice(9)}</p>` },
    );
    await product.notices.reread({ all: true });
    const { db } = product.platform;
    const stored = JSON.stringify(
      await Promise.all(
        (['noticeRecords', 'noticeBodies', 'notices', 'noticeFacts'] as const).map((table) =>
          db.selectFrom(table).selectAll().execute(),
        ),
      ),
    );
    expect(stored).not.toContain(id.slice(6, 14));
    expect(stored).toContain('420500202603050011');
  });

  it('have no date or deadline where the year is mistyped', () => {
    const far = Date.parse('2049-03-05');
    expect(
      readRecord(
        {
          title: '青禾路招标公告',
          publishedAt: far,
          columns: { deadlines: { bids: far, documents: now } },
        },
        now,
      ),
    ).toMatchObject({
      publishedAt: null,
      facts: { deadlines: { bids: null, documents: now } },
    });
  });

  it('drop a city that was read when a column gives another province', () => {
    const { facts } = readRecord(
      { title: '南京市青禾路招标公告', columns: { province: '安徽省' } },
      now,
    );
    expect([facts.province, facts.city]).toEqual(['安徽省', null]);
  });
});

describe('folding', () => {
  const repost = {
    ...tender,
    url: 'https://national.example/9',
    publishedAt: tender.publishedAt + dayMs,
  };

  it('makes one notice of a repost, with both sources and the earlier date', async () => {
    const [id] = await product.addNotices([tender]);
    await events();
    await product.addNotices([repost]);
    expect(await product.notices.printed([id!])).toMatchObject([
      { sources: [url, repost.url], publishedAt: shanghaiIso(tender.publishedAt) },
    ]);
    expect(await events()).toMatchObject([{ added: [], changed: [id] }]);
    expect((await product.notices.sites()).map(({ host, notices }) => [host, notices])).toEqual([
      ['jy.example', 1],
      ['national.example', 1],
    ]);
  });

  it.each([
    ['the same site', { url: `${url}9` }],
    ['four days apart', { publishedAt: tender.publishedAt - 4 * dayMs }],
    ['another buyer', { columns: { buyer: '白沙镇人民政府' } }],
    ['another kind', { columns: { kind: 'amendment' as const } }],
  ])('keeps two notices for %s', async (_, difference) => {
    await product.addNotices([tender, { ...repost, ...difference }]);
    expect(await product.notices.count()).toBe(2);
  });
});

it('tells of a tender whose deadline an amendment moved, and again when that is undone', async () => {
  const [id] = await product.addNotices([tender]);
  const alone = await contents();
  const { batchId, ids } = await product.addBatch([{ ...amendment, url: `${url}1` }]);
  expect(await product.notices.matchables([id!])).toMatchObject([
    { deadline: amendment.columns.deadlines.bids },
  ]);

  expect(await product.notices.batches.undo(batchId)).toEqual({
    records: 1,
    shared: 0,
    removed: 1,
    changed: 1,
  });
  expect(await contents()).toEqual(alone);
  expect((await events()).slice(1)).toEqual([
    { cause: 'import', batchId, added: ids, changed: [id], removed: [] },
    { cause: 'undo', batchId, added: [], changed: [id], removed: ids },
  ]);
  await expect(product.notices.store(batchId, [row])).rejects.toThrow('has been undone');
});

it('parts a project again when the notice that joined it is undone', async () => {
  const number = { projectNo: 'QH-2026-012' };
  await product.addNotices([tender, { title: '道路合同公告', columns: number }]);
  const apart = await contents();
  const { batchId } = await product.addBatch([{ ...amendment, columns: number }, row]);
  expect(await rows('projects')).toMatchObject([{ notices: 3 }]);
  await product.notices.batches.undo(batchId);
  expect(await contents()).toEqual(apart);
});

it('keeps one organisation for a firm however it is written, and a consortium as its members', async () => {
  await product.addNotices([
    {
      title: '青禾路中标公告',
      columns: { awards: [won(['远帆（湖北）建设有限公司', '云川设计院'], 900e6)] },
    },
    {
      title: '白沙桥中标候选人公示',
      columns: {
        candidates: [{ ...won(['远帆(湖北) 建设有限公司'], 700e6), rank: null }],
        awards: [won(['丙公司'], 700e6)],
      },
    },
  ]);
  const parties = await rows('noticeParties');
  expect(parties).toMatchObject([
    { role: 'winner', members: 2, countedFen: 900e6 },
    { role: 'winner', members: 2, countedFen: 900e6 },
    { role: 'candidate', rank: null, countedWin: 0, organisationId: parties[0]?.organisationId },
  ]);
  expect(await rows('projects')).toMatchObject([{ awardFen: 900e6 }, { awardFen: null }]);
});

it('stores and undoes firms’ qualifications', async () => {
  const { notices } = product;
  const held = {
    firm: '远帆建设有限公司',
    name: '建筑工程施工总承包',
    grade: '二级',
    creditScore: 88.5,
  };
  const batchId = await notices.batches.open({ label: 'firms', origin: 'test' });
  const given = [
    held,
    held,
    { ...held, grade: '一级' },
    { ...held, name: '市政公用工程施工总承包' },
  ];
  expect(await notices.dryRun().storeFirms(given)).toEqual([
    'added',
    'unchanged',
    'updated',
    'added',
  ]);
  await notices.storeFirms(batchId, given);
  expect([await notices.batches.find(batchId), (await rows('organisations')).length]).toMatchObject(
    [{ added: 2, updated: 1, unchanged: 1 }, 1],
  );
  await notices.batches.undo(batchId);
  expect([await rows('firmRecords'), await rows('organisations')]).toEqual([[], []]);
});

it('ends the same when an import fails half way and is run again', async () => {
  const records = Array.from({ length: 640 }, (_, at) => ({
    title: `第${at % 200}号地块道路工程${['招标', '变更', '中标', '合同'][Math.floor(at / 200)]}公告`,
    publishedAt: now - (700 - at) * 3_600_000,
    url: `${url}/${at}`,
    columns: {
      buyer: `${at % 200}号业主`,
      awards: at < 400 ? [] : [won([`第${at % 7}建设公司`], 100 + (at % 200))],
    },
  }));
  await product.addBatch(records);
  const unbroken = await contents();
  await product.notices.eraseAll();

  const { jobs } = product.platform;
  const emit = jest.spyOn(jobs, 'emit');
  emit.mockResolvedValueOnce().mockRejectedValueOnce(new Error('killed'));
  await expect(product.addBatch(records)).rejects.toThrow('killed');
  emit.mockRestore();
  const stored = await product.notices.count();
  expect(stored).toBeGreaterThan(0);

  const again = await product.addBatch(records);
  expect(again.outcomes.filter((outcome) => outcome === 'unchanged')).toHaveLength(stored);
  expect(await contents()).toEqual(unbroken);
});

describe('a correction', () => {
  it('outlasts a new reading and a later import, until it is withdrawn', async () => {
    const { notices, platform, call } = product;
    const [id = 0] = await product.addNotices([tender]);
    const editor = await product.addMember({ staffRoles: ['dataEditor'] });
    await call(
      correctNotice,
      { id, values: { budgetFen: 99_0000_00, deadlines: { bids: null } }, reason: '原文有误' },
      editor,
    );
    await platform.db
      .updateTable('noticeRecords')
      .set({ readerVersion: 0, reading: '{}' })
      .execute();
    await product.addNotices([row]);
    expect(await notices.printed([id])).toMatchObject([{ buyer: null }]);

    expect(await notices.reread()).toEqual({ records: 1, changed: 1 });
    expect(await notices.printed([id])).toMatchObject([
      { buyer: '青禾镇人民政府', budgetYuan: 99_0000 },
    ]);
    expect(await notices.reread({ all: true })).toEqual({ records: 2, changed: 0 });

    await call(correctNotice, { id, withdraw: ['budgetFen'], reason: '已核实' }, editor);
    expect(await notices.printed([id])).toMatchObject([{ budgetYuan: 118_0000 }]);
  });

  it('is refused to members and to other staff', async () => {
    const [id = 0] = await product.addNotices([tender]);
    for (const caller of [
      await product.addMember(),
      await product.addMember({ staffRoles: ['finance'] }),
    ])
      expect((await product.reply(correctNotice, { id, reason: '试试' }, caller)).code).toBe('403');
  });
});
