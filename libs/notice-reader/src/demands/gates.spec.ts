import { lotsOf } from '@tw/vocabulary';
import { factsOf } from '../testing/read';

const askedBy = (text) => factsOf(text).requirements;

describe('requirements', () => {
  it.each([
    ['本次招标 不接受 联合体投标。', false],
    ['本项目( 接受 )联合体投标。', true],
    ['本项目（是/否）接受联合体投标：\n否', false],
    ['本项目（否）接受联合体投标。', false],
    ['本项目是否接受联合体投标：\n采购包1：不接受联合体投标', false],
    ['本次招标□接受 ☑不接受联合体投标', false],
    ['本次招标☑接受 □不接受联合体投标', true],
    ['本工程不接受（接受）联合体投标。', false],
    ['不接受供应商以联合体形式响应。', false],
    ['联合体各方应签订协议', null],
  ])('say whether firms may join by %j', (text, isAllowed) => {
    expect(factsOf(text).requirements.consortiumAllowed).toBe(isAllowed);
  });

  it('quote the clauses that shut firms out', () => {
    const { requirements } = factsOf(`3.1 投标人须为独立法人，具有有效的安全生产许可证，信誉良好。
      3.2 拟派项目经理须具备水利水电工程专业二级建造师资格，且无在建项目；\n3.3 近五年完成过一项类似河道工程。\n3.4 省外企业须办理进浙备案。`);
    expect(requirements).toMatchObject({
      safetyLicence: '具有有效的安全生产许可证',
      projectManager: '拟派项目经理须具备水利水电工程专业二级建造师资格，且无在建项目',
      pastWork: '近五年完成过一项类似河道工程',
      localRegistration: '省外企业须办理进浙备案',
    });
  });
});

it.each([
  ['项目经理须具备市政公用工程专业贰级及以上注册建造师资格', ['市政公用工程'], '二级'],
  [
    '具备公路工程施工总承包三级资质，项目负责人：房建或机电专业一级建造师',
    ['建筑工程', '机电工程'],
    '一级',
  ],
  ['项目经理须为二级注册建造师（水利水电工程专业）', ['水利水电工程'], '二级'],
  ['项目负责人具备相关专业二级建造师资格（外地企业须为建筑工程一级建造师）', [], '二级'],
])('reads the manager in %s', (text, specialties, grade) => {
  expect(askedBy(text).manager).toEqual({ specialties, grade });
});

it.each([
  ['3.4业绩要求：完成过水厂工程。', '业绩要求：完成过水厂工程'],
  ['3.42022年以来完成过水厂工程。', '2022年以来完成过水厂工程'],
  ['5年内完成过水厂工程。', '5年内完成过水厂工程'],
])('quotes %s without its number', (text, clause) => {
  expect(askedBy(text).pastWork).toBe(clause);
});

it('gives each lot its own manager', () => {
  const facts = factsOf(
    '一标段：项目经理须为水利二级建造师；\n二标段：项目经理须为建筑工程一级建造师。',
  );
  expect(lotsOf(facts).map(({ requirements }) => requirements.manager.grade)).toEqual([
    '二级',
    '一级',
  ]);
});

it.each([
  [
    '投标人近五年完成过单项合同金额4000万元及以上的净水厂工程。',
    { what: '净水厂工程', minFen: 4000e6, years: 5 },
  ],
  [
    '业绩要求：自2023年1月1日以来承担过一座跨径40米的桥梁。',
    { what: null, minFen: null, years: 3 },
  ],
  ['项目经理须具有类似工程业绩。', null],
  ['投标人在人员、业绩、资金等方面具有相应的能力。', null],
  ['投标人具备市政三级资质，近/年已完成/个类似项目业绩。', null],
  ['六、同类工程经验要求\n参加本次投标无须具备同类工程经验。', null],
  ['每提供一项类似业绩加2分。', null],
])('reads the past work that %s asks of the company', (text, track) => {
  expect(askedBy(text).track).toEqual(track);
});

it('tells a gate that is waived from one that is not mentioned', () => {
  expect(askedBy('2、企业业绩要求：无。\n3、技术负责人须具有中级职称。')).toMatchObject({
    waived: ['pastWork'],
    pastWork: null,
    technicalLead: '技术负责人须具有中级职称',
    credit: null,
  });
  expect(askedBy('项目经理业绩：/。').waived).toEqual([]);
});
