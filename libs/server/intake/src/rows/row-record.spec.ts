import { type ColumnChoices, planColumns } from '../columns/column-plan';
import { wordsOf } from '../problems/import-problems';
import { readRow, type RowChoices } from './row-record';

const now = Date.parse('2026-03-05T10:00+08:00');

function read(values: Record<string, unknown>, choices: ColumnChoices & RowChoices = {}) {
  const { importable, ...notes } = readRow(
    { row: 1, values },
    planColumns({ names: Object.keys(values), cellsOf: () => [], latestOf: () => [] }, choices),
    choices,
    now,
  );
  return { ...importable, ...notes };
}

const withColumns = (columns: object) => ({ record: { columns } });

it.each([
  [{ '预算金额（万元）': '128.5' }, {}],
  [{ 预算金额万元: 128.5 }, {}],
  [{ 'Budget (CNY)': '1,285,000' }, {}],
  [{ budgetYuan: 1_285_000 }, { unit: '万元' }],
  [{ '预算(元)': '128.5万元' }, {}],
  [{ 预算: 128.5 }, { unit: '万元' }],
  [{ '投资估算(万元)': 128.5 }, { map: { budget: '投资估算' } }],
] as const)('finds the unit of %j', (cells, choices) => {
  expect(read({ 标题: '甲工程', ...cells }, choices)).toMatchObject({
    ...withColumns({ budgetFen: 1_285_000_00 }),
    warnings: [],
  });
});

it('prefers the better column, and falls back where it is blank', () => {
  expect(read({ 项目名称: '甲工程', 公告标题: '甲工程招标公告' })).toMatchObject({
    record: { title: '甲工程招标公告' },
  });
  expect(read({ 项目名称: '甲工程', 公告标题: ' - ' })).toMatchObject({
    record: { title: '甲工程' },
  });
});

it('keeps the row and warns of each value that it leaves out or doubts', () => {
  const { warnings } = read({
    title: '甲工程',
    url: 'javascript:run()',
    date: '2049-03-05',
    budget: '面议',
    deposit: '5',
  });
  expect(warnings.map((each) => wordsOf(each).en)).toEqual([
    'budget "面议" is not an amount, and is left out',
    expect.stringContaining('deposit "5" names no unit'),
    expect.stringContaining('"javascript:run()" is not a whole http or https address'),
    'the date 2049-03-05 is in the future, so the notice counts as undated until then',
  ]);
});

it.each([
  [{ 标题: '' }, '标题 is empty'],
  [{ foo: '甲' }, 'no title among its fields (foo)'],
  [{ 标题: '甲', 日期: '上周' }, '日期 "上周" is not a date'],
  [{ 标题: '甲', 截止时间: '04/03/2026' }, '截止时间 "04/03/2026" is ambiguous'],
  [{ 标题: '甲', 正文: '文'.repeat(700_000) }, 'limit of 2 MB'],
  [{ 标题: '甲', 招标人: '文'.repeat(2001) }, '招标人 is over the limit'],
  [{ 标题: '甲', 候选人: '甲公司;'.repeat(2001) }, 'limit of 2000 items'],
])('rejects a row with its reason (%#)', (values, reason) => {
  expect(() => read(values)).toThrow(reason);
});

it('makes one award of a consortium, and leaves a plain list of candidates unranked', () => {
  const values = {
    标题: '甲工程',
    中标人: '甲建设有限公司、乙设计院有限公司联合体',
    '金额(万元)': 12,
    candidates: [
      { name: '甲建设有限公司', price: '下浮率5%' },
      { name: '丙建设有限公司', price: 130_000, rank: '第二名' },
    ],
  };
  expect(read(values)).toMatchObject(
    withColumns({
      awardFen: 120_000_00,
      awards: [{ members: ['甲建设有限公司', '乙设计院有限公司'], priceFen: 120_000_00 }],
      candidates: [
        { members: ['甲建设有限公司'], rank: null, priceFen: null, rate: '下浮率5%' },
        { members: ['丙建设有限公司'], rank: 2, priceFen: 130_000_00 },
      ],
    }),
  );
});

it.each([
  [{ 类型: '中标公告' }, { kind: 'award' }],
  [{ 类型: '政府采购' }, {}],
  [{ 建设地点: '双河村二组' }, {}],
  [{ 地区: '江苏-南京' }, { province: '江苏省', city: '南京市' }],
  [
    { 省份: '江苏', 区县: '玄武区' },
    { province: '江苏省', city: '南京市', county: '玄武区' },
  ],
  [{ 省份: '江苏', 建设地点: '杭州市' }, { province: '江苏省' }],
])('reads %j as %j', (cells, columns) => {
  expect(read({ 标题: '甲工程', ...cells })).toHaveProperty('record.columns', columns);
});

it('reads ranked candidates and their lot from columns of their own', () => {
  const values = { 标段名称: '二标段', 第二中标候选人: '乙建设有限公司' };
  const candidates = [{ members: ['乙建设有限公司'], rank: 2, lot: '二标段' }];
  expect(read({ 项目名称: '甲工程', ...values })).toMatchObject({
    record: { title: '甲工程', columns: { candidates } },
  });
  expect(read(values)).toMatchObject({ record: { title: '二标段' } });
});

it('supplies a date and a province only where the row has none', () => {
  const choices = { date: now, province: '江苏省' };
  expect(read({ 标题: '甲' }, choices)).toMatchObject({
    record: { publishedAt: now, columns: { province: '江苏省' } },
  });
  expect(read({ 标题: '甲', 日期: '2026-01-02', 地区: '杭州市' }, choices)).toMatchObject({
    record: { publishedAt: Date.parse('2026-01-02T00:00+08:00'), columns: { province: '浙江省' } },
  });
});

it("finds an approval's date and region inside its numbers", () => {
  const values = {
    编码: '2602-320102-04-01-000123',
    流水号: '20260211093000123X',
    项目名称: '云溪光伏电站',
    审批事项: '项目备案',
    审批结果: '批复',
  };
  expect(read(values)).toMatchObject({
    record: {
      collection: 'approval',
      publishedAt: Date.parse('2026-02-11T09:30+08:00'),
      columns: {
        projectNo: values.编码,
        city: '南京市',
        county: '玄武区',
        projectType: '项目备案',
        stage: '批复',
      },
    },
    inferred: { 流水号: 'publishedAt' },
  });
});

it("reads a register of firms under today's names", () => {
  expect(
    read({
      企业名称: '甲建设有限公司',
      资质名称: '房屋建筑工程施工总承包',
      资质等级: '贰级',
      信用分: '98.5',
    }),
  ).toMatchObject({
    firm: { firm: '甲建设有限公司', name: '建筑工程施工总承包', grade: '二级', creditScore: 98.5 },
  });
});
