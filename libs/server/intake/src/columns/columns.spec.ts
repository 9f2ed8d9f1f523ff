import { noNotes } from '../imports/import-report';
import { rowsInput } from '../imports/inputs';
import { readNotices } from '../imports/read-notices';
import { fieldRules } from './field-rules';
import { vocabulary } from './vocabulary';

const titles = ['云溪路改造工程', '白鹭桥维修工程', '松岗水库加固工程', '柳湾泵站工程'];
const cells = {
  links: titles.map((_, at) => `https://a.example/n/${at}`),
  dates: ['2026-03-02', '2026-03-03', '2026-03-04', '2026-03-05'],
  firms: ['甲建设有限公司', '乙水务有限公司', '丙设计院', '丁集团有限公司'],
  authorities: ['甲县水利局', '乙镇人民政府', '丙中学', '丁县人民医院'],
  sums: [1_286_500, 986_500, 420_000, 7_100_000],
  codes: ['YX-2026-001', 'YX-2026-002', 'YX-2026-003', 'YX-2026-004'],
  places: ['江苏省南京市', '杭州市', '湖北', '广东-中山'],
  texts: titles.map((title) => `${title}，现进行公开招标。`.repeat(10)),
  kinds: ['招标公告', '中标', '更正公告', '成交'],
  methods: ['公开招标', '竞争性磋商', '询价', '公开招标'],
  trades: ['工程', '货物', '服务', '货物'],
  people: ['张三', '李四', '王五', '赵六'],
  small: [1, 2, 1, 3],
};

/** Reads a table that is given by its columns. */
async function read(columns: Record<string, unknown[]>, options = {}) {
  const entries = Object.entries(columns);
  const rows = entries[0]![1].map((_, at) =>
    Object.fromEntries(entries.map(([name, own]) => [name, own[at]])),
  );
  const notes = noNotes();
  const facts = [];
  for await (const notice of readNotices(
    [rowsInput('t', rows)],
    options,
    Date.parse('2026-03-09'),
    notes,
  ))
    facts.push(notice.facts);
  return {
    used: notes.columns[0]?.used ?? {},
    warnings: notes.warnings.map(({ code }) => code),
    budgets: facts.map(({ budgetFen }) => budgetFen && budgetFen / 100),
    awards: facts.map(({ awardFen }) => awardFen && awardFen / 100),
  };
}

it('spells each word one way, and has every word that a rule names', () => {
  const spellings = Object.values(vocabulary).flatMap((written) => written.match(/[^\s|]+/g));
  expect(spellings.filter((each, at) => spellings.indexOf(each) < at)).toEqual([]);
  const named = Object.values(fieldRules)
    .flatMap(Object.values)
    .flatMap(([, ...rules]) => rules.flatMap((rule) => rule.replace(/[+@]\w+/g, '').match(/\w+/g)));
  expect(named.filter((word) => !(word in vocabulary))).toEqual([]);
});

it.each([
  [
    'url',
    'links',
    '招标公告网址 跳转链接 公告地址 detailUrl source_link xqlj 来源 详情 某某网地址 website',
  ],
  [
    'publishedAt',
    'dates',
    '信息发布日期 publishTime pub_date noticeTime fbsj fa_bu_shi_jian 时间 PUBDATE annou_time',
  ],
  ['deadline', 'dates', '响应文件提交截止时间 bid_end_time bidDeadline tbjzsj 截止日期'],
  ['documentsDeadline', 'dates', '报名截止日期 signEndTime 招标文件获取截止时间'],
  ['opening', 'dates', '开标时间 bidOpenTime kbsj'],
  [
    'buyer',
    'firms',
    'pur_name 采购单位名称 招标(采购)人 purchaserName buyer.name cgr caigouren jsdw',
  ],
  ['buyer', 'authorities', '发布单位 unit org_name agency issuer'],
  ['agent', 'firms', '采购代理机构全称 agency_name dljg 招标机构'],
  [
    'winners',
    'firms',
    's_winner 中标（成交）供应商名称 winBidder supplier_name zhongbiaodanwei zbgys',
  ],
  ['budget', 'sums', '预算总金额 最高投标限价 budgetAmount control_price ysje'],
  ['award', 'sums', '总中标金额 winBidPrice deal_amount zbje 合同金额'],
  ['amount', 'sums', '金额 预算金额/中标金额'],
  ['projectNo', 'codes', 'prjct_code 采购项目编号 projectCode xmbh 标段(包)编号 project_id'],
  ['region', 'places', '所属地区 regionName 项目实施地点 xzqh'],
  ['text', 'texts', '项目内容 公告详情 noticeContent zhengwen'],
  ['kind', 'kinds', '公告性质 subtype category gglx'],
  ['method', 'methods', '采购方式 purchaseMode cgfs 类型'],
  ['workType', 'trades', '项目类别 类型'],
  [undefined, 'links', '附件链接 image_url list_url 代理机构网址'],
  [undefined, 'dates', '合同签订时间 crawl_time 报名开始时间 验收时间'],
  [undefined, 'sums', '代理服务费 预算科目 单价 去年预算 budgetFen 中标人注册资本'],
  [undefined, 'firms', '采购单位类型 监督部门 zbdw'],
  [undefined, 'people', '代理机构联系人 评审专家 中标单位联系人 name'],
  [undefined, 'small', 'id project_id type 地区 city_id'],
] as const)('reads as %s a column of %s named %s', async (field, held, names) => {
  const fields = {};
  for (const name of names.split(' '))
    fields[name] = (await read({ 标题: titles, [name]: cells[held] })).used[name];
  expect(fields).toEqual(Object.fromEntries(names.split(' ').map((name) => [name, field])));
});

it.each('项目标题 招标项目名称 noticeTitle bulletin_name xmmc biaoti 公告'.split(' '))(
  'finds the titles under %s',
  async (name) => expect((await read({ [name]: titles })).used).toEqual({ [name]: 'title' }),
);

it('tells the initials of 招标 from those of 中标 by the other columns', async () => {
  const { firms } = cells;
  expect((await read({ bt: titles, cgr: firms, zbdw: firms })).used.zbdw).toBe('winners');
  expect((await read({ bt: titles, gys: firms, zbdw: firms })).used.zbdw).toBe('buyer');
});

it.each([
  ['columnBelied', { 招标人: cells.dates }],
  ['columnBelied', { 发布时间: cells.firms }],
  ['columnLeftOut', { 对方: cells.firms }],
  ['columnLeftOut', { 核定造价金额: cells.sums }],
  ['sharedAddress', { 链接: titles.map(() => 'https://a.example/list') }],
])('leaves a column out and says %s', async (code, columns) => {
  const { used, warnings } = await read({ 标题: titles, ...columns });
  expect([used, warnings]).toEqual([{ 标题: 'title' }, [code]]);
});

it('goes by the cells under private abbreviations, but not for firms and sums', async () => {
  const { used, warnings } = await read({
    q1: titles,
    ttl: titles.map((title) => `${title}招标公告`),
    hrf: titles.map((_, at) => `ggzy.example.cn/n/${at}`),
    xdt: cells.dates.map((day) => day.replace('-03-', '-04-')),
    pdt: cells.dates,
    cnt: cells.texts,
    pv: ['江苏省', '浙江', '内蒙古', '广东省'],
    cy: ['南京市', '杭州', '包头市', '中山市'],
    co: cells.firms,
    pz: cells.sums.map((yuan) => `${yuan}元`),
  });
  expect(used).toEqual({
    ttl: 'title',
    hrf: 'url',
    pdt: 'publishedAt',
    cnt: 'text',
    pv: 'province',
    cy: 'region',
  });
  expect(warnings.filter((code) => code === 'columnLeftOut')).toHaveLength(3);
});

it.each([
  ['area', [72, 6295, 72, 6295], undefined],
  ['area', [3301, 3302, 3201, 4205], 'region'],
  ['purchaseTypeName', ['公开招标', '其他', '其他', '详见内容'], 'method'],
])('reads %s with the cells %j as %s', async (name, own, field) => {
  expect((await read({ 标题: titles, [name]: own })).used[name]).toBe(field);
});

it('says so where it goes by a name that it knows only in part', async () => {
  expect(await read({ 标题: titles, 财政预算: cells.sums })).toMatchObject({
    budgets: cells.sums,
    warnings: ['columnGuessed'],
  });
});

describe('the unit of a column', () => {
  const none = [null, null, null, null];
  const wan = [128.65, 3500, 42, 12_499.5551];
  const inYuan = [1_286_500, 35_000_000, 420_000, 124_995_551];

  it.each([
    [{ 预算: cells.sums }, cells.sums, []],
    [{ 预算: wan }, none, ['unitUnknown']],
    [{ 预算: [1200, 3500, 8000, 24_000] }, none, ['unitUnknown']],
    [
      { 预算: [860_000, 3500, 86, 420_000] },
      [860_000, null, null, 420_000],
      ['unitsMixed', 'tooSmallForYuan', 'tooSmallForYuan'],
    ],
    [{ '预算/万': wan }, inYuan, []],
    [{ '预算(万元)': ['128,65', '3.500', '42', '12.499,5551'] }, inYuan, []],
    [
      { '预算(万元)': wan, 单位: ['万元', '元', '万元', '万元'] },
      inYuan.with(1, null!),
      ['valueLeftOut'],
    ],
    [{ budget_wan: wan }, inYuan, []],
    [{ budgetWanYuan: wan }, inYuan, []],
    [{ '预算(万元)': cells.sums }, none, ['unitBelied']],
    [{ '预算(万欧元)': wan }, none, ['foreignColumn']],
    [{ budget_usd: cells.sums }, none, ['foreignColumn']],
    [
      { 预算: [128.65, 9865, 1.2, 50], 单位: ['万元', '元', '亿元', '万美元'] },
      [1_286_500, 9865, 120_000_000, null],
      ['valueLeftOut'],
    ],
    [
      { '预算(万元)': wan, 币种: ['人民币', 'CNY', 'USD', '人民币'] },
      inYuan.with(2, null!),
      ['valueLeftOut'],
    ],
  ])('of %j gives %j', async (columns, budgets, warnings) => {
    expect(await read({ 标题: titles, ...columns })).toMatchObject({ budgets, warnings });
  });

  it('may be yuan for small purchases', async () => {
    const 预算 = [4200, 9800, 15_000, 3600];
    expect((await read({ 标题: ['打印纸', '硒鼓', '办公桌', '饮水机'], 预算 })).budgets).toEqual(
      预算,
    );
  });

  it('comes from its own column of units', async () => {
    const columns = {
      标题: ['甲'],
      预算: [130],
      预算单位: ['万元'],
      中标价: [1_285_000],
      中标价单位: ['元'],
    };
    expect(await read(columns)).toMatchObject({ budgets: [1_300_000], awards: [1_285_000] });
  });

  it('may be given for one column', async () => {
    const awards = inYuan.map((yuan) => yuan - 1);
    expect(
      await read({ 标题: titles, 预算: wan, 中标价: awards }, { units: { 预算: '万元' } }),
    ).toMatchObject({ budgets: inYuan, awards });
  });

  it.each([
    ['预算', inYuan, wan, 'unitsMixed'],
    ['预算(万元)', wan, inYuan, 'unitBelied'],
  ])('is judged again further down, where %s changes it', async (name, first, later, code) => {
    const figures = [...Array(250).fill(first), ...Array(3).fill(later)].flat();
    const { budgets, warnings } = await read({ 标题: figures.map(() => '甲'), [name]: figures });
    expect([budgets.slice(996), warnings[0]]).toEqual([[...inYuan, ...Array(12).fill(null)], code]);
  });

  it('is not yuan for a few rows of 万元 among many', async () => {
    const 预算 = [...Array(10).fill(inYuan).flat(), 86, 3500];
    const { budgets } = await read({ 标题: 预算.map(() => '甲'), 预算 });
    expect(budgets.slice(36)).toEqual([...inYuan, null, null]);
  });

  it.each([
    ['万元', wan, inYuan],
    ['万元', [8000, 150_000, 250_000, 900_000], none],
    ['元', [86.5, 120, 350, 4200], none],
  ])('is recalled as %s for %j only where that fits', async (unit, 预算, budgets) => {
    const options = { units: { 预算: unit }, recalled: ['预算'] };
    expect((await read({ 标题: titles, 预算 }, options)).budgets).toEqual(budgets);
  });

  it('is not recalled against a column of units', async () => {
    const options = { units: { 预算: '万元' }, recalled: ['预算'] };
    expect((await read({ 标题: ['甲'], 预算: [9865], 单位: ['元'] }, options)).budgets).toEqual([
      9865,
    ]);
  });

  it('is judged where the column is first filled, however far down', async () => {
    const 预算 = [...Array(1200).fill(''), 3500, ...wan];
    const { budgets, warnings } = await read({ 标题: 预算.map(() => '甲'), 预算 });
    expect([budgets.filter(Boolean), warnings]).toEqual([[], ['unitUnknown']]);
  });
});
