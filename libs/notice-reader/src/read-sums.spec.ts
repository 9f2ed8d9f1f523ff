import { lotsOf } from '@tw/vocabulary';
import { factsOf, readText, yuanOf } from './testing/read';

const inLots = `一、概况
1、标段划分：
第一标段：东岸护坡
第二标段：西岸护坡
第三标段：泵房
2、资金预算：900万元
3、计划工期：
第一、二标段工期为100日历天；
第三标段工期为140日历天；
二、保证金
投标保证金金额为：
第一标段：陆万元整（￥60000元）
第二标段：50000元
第三标段：70000元`;

describe('lots', () => {
  it('have their own deposits and periods, and the notice none where they differ', () => {
    const facts = factsOf(inLots);
    expect(facts).toMatchObject({ budgetFen: 9_000_000_00, depositFen: null, periodDays: null });
    expect(lotsOf(facts).map((lot) => [yuanOf(lot.depositFen), lot.periodDays])).toEqual([
      [60_000, 100],
      [50_000, 100],
      [70_000, 140],
    ]);
  });

  it('give a notice titled by one of them its own sums, and never the whole project’s', () => {
    expect(factsOf(inLots, '青岚河整治工程-招标公告-第三标段')).toMatchObject({
      budgetFen: null,
      estimateFen: 9_000_000_00,
      depositFen: 70_000_00,
      periodDays: 140,
    });
    const priced = '招标控制价：一标段：310万元；二标段：420万元。';
    expect(yuanOf(factsOf(priced, '青岚河整治工程二标段招标公告').budgetFen)).toBe(4_200_000);
    expect(factsOf(priced, '青岚河整治工程三标段招标公告').budgetFen).toBeNull();
  });

  it('have the deposits that stand before the label, and periods in years', () => {
    const text =
      '服务期：一标段：1年；二标段：2年。\n投标人须提供人民币一标段：3万元，二标段：4万元的投标保证金。';
    expect(lotsOf(factsOf(text)).map((lot) => [yuanOf(lot.depositFen), lot.periodDays])).toEqual([
      [30_000, 365],
      [40_000, 730],
    ]);
  });

  it('leave a lot’s notice the only budget that it states', () => {
    const facts = factsOf('招标控制价：310万元', '青岚河整治工程二标段招标公告');
    expect(yuanOf(facts.budgetFen)).toBe(3_100_000);
  });
});

it.each([
  ['投标人须提交投标保证金，金额为：80000元(大写：捌万元整)。', 80_000],
  ['五、投标保证金\n5.1金额：人民币捌万元整', 80_000],
  ['投标人须提供人民币8万元的投标保证金。', 80_000],
  ['投标保证金：8万元/标段', 80_000],
  ['投标保证金：8万元\n五、其他\n投标保证金：9万元', null],
  ['投标保证金：8万元。已缴纳30万元年度保证金的，不再缴纳。', 80_000],
  ['投标保证金：无', 0],
  ['本项目不收取投标保证金。', 0],
  ['信用良好的企业，免收投标保证金。', null],
  ['未缴纳保证金无效。履约保证金：8万元', null],
])('reads the deposit in %j', (text, yuan) => {
  expect(yuanOf(factsOf(text).depositFen)).toBe(yuan);
});

it.each([
  ['计划工期：2026年4月1日至2026年6月29日，共90日历天。', 90],
  ['工 期：设计工期20天，施工工期100天，总工期120日历天', 120],
  ['供货时间：合同签订后45日内', 45],
  ['标段编号\n标段名称\n工期(天)\nQL-01\n护坡工程\n75\n三、资格要求', 75],
  ['计划工期：4个月（122日历天）', 122],
  ['计划工期200全日历天。', 200],
  ['标段\n工期\n内容\n东段\n4月1日至6月29日（共计90日历天）\n护坡', 90],
  ['计划工期：开工令之日起至年底完工（其中出图在中标后15日历天内）', null],
  ['服务期：两年', 730],
  ['计划工期：2026年6月30日前完工', null],
  ['工期：详见招标文件\n投标有效期：90日历天', null],
  ['供货期：合同签订后3日内开始供货', null],
])('reads the period in %j', (text, days) => {
  expect(factsOf(text).periodDays).toBe(days);
});

it.each([
  ['评标办法：综合评估法', 'comprehensive'],
  ['本项目采用经评审的最低投标价法。', 'lowest'],
  ['评标办法采用双信封形式的合理低价法', 'reasonable'],
  ['评标办法：□综合评估法 ☑合理低价法', 'reasonable'],
  ['评标办法：技术评分最低标价法', 'other'],
  ['评标办法：综合评估法或经评审的最低投标价法', null],
  ['资格预审采用综合评分法', null],
])('reads the method of evaluation in %j', (text, method) => {
  expect(factsOf(text).evaluation).toBe(method);
});

it('takes the budget of all the years where a yearly one leads to it', () => {
  expect(yuanOf(factsOf('采购预算：90万元/年，三年共270万元').budgetFen)).toBe(2_700_000);
});

it('reads the funding, the scope and an estimate, each with its words', () => {
  const { facts, body, evidence } = readText(
    '建设资金来自县级财政，出资比例为100%。\n二、概况与招标范围\n2.1项目总投资：约2600万元\n2.2招标范围：清淤、护坡及泵房。',
  );
  const cited = evidence
    .filter(({ field }) => ['funding', 'estimateFen', 'scope'].includes(field))
    .map(({ start, end }) => body.text.slice(start, end));
  expect(cited).toEqual(['县级财政', '2600万元', '清淤、护坡及泵房']);
  expect(facts).toMatchObject({ budgetFen: null, estimateFen: 26_000_000_00 });
  expect(factsOf('项目总投资：2600万元\n招标控制价：900万元').estimateFen).toBeNull();
});

it('reads the owner and the sum of a plan whose cells run together', () => {
  const text =
    '序号项目名称建设单位（或招标人）项目概况招标方式投资额或合同估算价（万元）资金来源预计招标时间' +
    '1青岚河整治工程施工青岚县水务局清淤12公里，新建泵房2座。公开招标约860专项债资金2026年5月';
  expect(factsOf(text, '青岚河整治工程招标计划')).toMatchObject({
    buyer: '青岚县水务局',
    budgetFen: 8_600_000_00,
  });
});
