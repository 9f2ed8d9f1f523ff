import { startIntake } from '../testing';
import { rowsInput } from './inputs';

let t: Awaited<ReturnType<typeof startIntake>>;
beforeAll(async () => {
  t = await startIntake();
});
afterEach(() => t.notices.eraseAll());

async function imported(rows: object[], options = {}) {
  const { added, updated } = await t.intake.import([rowsInput('t', rows)], options);
  const ids = await t.platform.db.selectFrom('notices').select('id').orderBy('id').execute();
  return { added, updated, notices: await t.notices.printed(ids.map(({ id }) => id)) };
}
const page = { 标题: '课桌中标公告', 日期: '2026-03-02' };

describe('the sum awarded to several winners', () => {
  const table = (lots: string, awards: unknown[], budgets: number[] = []) =>
    awards.map((award, at) => ({
      ...page,
      标段: lots[at] && `${lots[at]}标段`,
      中标人: `${'甲乙丙'[at]}有限公司`,
      '中标价(万元)': award,
      '预算(万元)': budgets[at],
    }));

  it.each([
    ['equal lots beside another', table('一二三', [100, 100, 150]), 3_500_000, []],
    ['equal shares of a budget', table('', [100, 100], [210, 210]), 2_000_000, []],
    ['lots with their own budgets', table('一二', [100, 150], [110, 160]), 2_500_000, []],
    ['one amount for all lots', table('一二', [100, 100]), null, ['awardYuan']],
    ['one amount and its budget', table('', [100, 100], [110, 110]), null, ['awardYuan']],
    ['one amount for two of three', table('', [100, 100, 150]), null, ['awardYuan']],
    ['a winner with no amount', table('', [100, '']), null, []],
  ])('for %s', async (_, rows, awardYuan, doubtful) => {
    expect((await imported(rows)).notices).toMatchObject([{ awardYuan, doubtful }]);
  });

  it('is in doubt also where the rows lie far apart, until a later import tells', async () => {
    const [first, second] = table('', [100, 100]);
    const { notices } = await imported([first!, ...Array(500).fill({ 标题: '乙' }), second!]);
    expect(notices[0]).toMatchObject({ awardYuan: null, winners: { length: 2 } });
    expect((await imported(table('', [40, 60]))).notices[0]).toMatchObject({
      awardYuan: 1_000_000,
      doubtful: [],
    });
  });
});

describe('a row that comes again with more columns read', () => {
  const link = 'https://a.example/n/1';

  it.each([
    [{ 招标人: '甲县水利局' }, { buyer: '甲县水利局' }],
    [{ 项目编号: 'YX-2026-001' }, { projectNo: 'YX-2026-001' }],
    [{ 正文: '中标人：乙有限公司' }, { winners: ['乙有限公司'] }],
    [{ 链接: link }, { url: link }],
  ])('updates its notice with %j', async (more, facts) => {
    await imported([page]);
    const rows = [{ ...page, ...more }];
    expect(await imported(rows, { dryRun: true })).toMatchObject({ added: 0, updated: 1 });
    expect(await imported(rows)).toMatchObject({ updated: 1, notices: [facts] });
    expect(await imported(rows)).toMatchObject({ added: 0, updated: 0, notices: [facts] });
  });

  it.each([
    ['招标人', 'buyer', ['甲县水利局', '乙县水利局']],
    ['链接', 'url', [link, `${link}0`]],
  ])('parts from another that %s now tells apart', async (name, fact, values) => {
    await imported([page, page]);
    const rows = values.map((value) => ({ ...page, [name]: value }));
    const notices = values.map((value) => ({ [fact]: value }));
    expect(await imported(rows)).toMatchObject({ added: 1, updated: 1, notices });
    expect(await imported(rows.toReversed())).toMatchObject({ added: 0, updated: 0, notices });
  });

  it('is another notice where it lacks what the first said, or has another day', async () => {
    await imported([{ ...page, 预算: 860_000 }]);
    const rows = [
      { ...page, 链接: link },
      { ...page, 日期: '2026-03-03', 预算: 860_000, 招标人: '甲县水利局' },
    ];
    expect(await imported(rows)).toMatchObject({ added: 2 });
  });
});
