import { checkFacts, emptyFacts } from '..';
import { factsOf, yuanOf } from '../testing/read';

const wan = 1_000_000;
const result = '青岚河整治工程中标公告';
const doubtsOf = ({ doubts }) =>
  doubts.map(({ field, reason, readings }) => [
    field,
    reason,
    ...readings.map(({ value }) => value / wan),
  ]);

it.each([
  ['预算金额：80万元\n二、其他\n预算金额：95万元', [['budgetFen', 'rival', 80, 95]]],
  ['预算金额：80万元（大写：玖拾万元整）', [['budgetFen', 'capitals', 80, 90]]],
  ['预算金额：300万元，其中一标段100万元；二标段260万元', [['budgetFen', 'total', 300, 360]]],
  ['预算金额：80万元\n项目预算：95万元', [['budgetFen', 'rival', 80, 95]]],
  ['招标控制价：7654321万元', [['budgetFen', 'absurd', 7_654_321]]],
  [
    '预算金额：80万元\n投标保证金：60万元',
    [
      ['depositFen', 'budget', 60],
      ['budgetFen', 'budget', 80],
    ],
  ],
  ['预算金额：80.02万元（大写：捌拾万零贰佰元整）\n最高限价：78万元\n投标保证金：1万元', []],
])('doubts in the call %j', (text, doubts) => {
  const facts = factsOf(text);
  expect(doubtsOf(facts)).toEqual(doubts);
  expect(facts.budgetFen === null).toBe(doubts.length > 0);
});

it('quotes each reading', () => {
  const [{ readings }] = factsOf('一、概况\n招标控制价：7654321万元').doubts;
  expect(readings.map(({ words }) => words)).toEqual(['招标控制价：7654321万元']);
});

it.each([
  ['中标金额：1元', 'absurd'],
  ['中标金额：90万元\n中标价：80万元', 'rival'],
  ['中标金额：90万元（大写：捌拾万元整）', 'capitals'],
  ['中标金额：900万元\n预算金额：95万元', 'budget'],
])('keeps the win but not the price in %j', (words, reason) => {
  const facts = factsOf(`中标人：青岚建设有限公司\n${words}`, result);
  expect(facts).toMatchObject({ awardFen: null, awards: [{ priceFen: null }] });
  expect(facts.doubts).toContainEqual(expect.objectContaining({ field: 'awardFen', reason }));
});

it('doubts a total that its winners do not add up to', () => {
  const wins =
    '一标段中标人：青岚建设有限公司\n中标金额：60万元\n二标段中标人：墨川路桥有限公司\n中标金额：70万元';
  expect(doubtsOf(factsOf(`总中标金额：100万元\n${wins}`, result))).toEqual([
    ['awardFen', 'total', 100, 130],
  ]);
  expect(doubtsOf(factsOf(`总中标金额：130万元\n${wins}`, result))).toEqual([]);
});

it('takes no registration code for a price', () => {
  const { awards, awardFen, doubts } = factsOf(
    '供应商名称 供应商地址 统一信用代码 中标金额\n青岚传媒有限公司 白沙路1号院 204518733 61.5 万元',
    result,
  );
  expect([awards.length, yuanOf(awardFen), doubts]).toEqual([1, 615_000, []]);
});

it('judges a size by what is bought and how', () => {
  const doubted = (more) =>
    checkFacts({ ...emptyFacts(), kind: 'tender', budgetFen: 150_000 * wan, ...more }, null).doubts
      .length;
  expect([{ workType: '施工' }, { workType: '监理' }, { method: '询价' }].map(doubted)).toEqual([
    0, 1, 1,
  ]);
});

it('lets a column settle a doubt, and never doubts what staff have corrected', () => {
  const read = factsOf('预算金额：80万元（大写：玖拾万元整）');
  expect(checkFacts({ ...read, budgetFen: 80 * wan }, null).doubts).toEqual([]);
  const huge = { ...read, budgetFen: 2_000_000 * wan };
  expect(doubtsOf(checkFacts(huge, null))).toEqual([['budgetFen', 'absurd', 2_000_000]]);
  expect(checkFacts(huge, null, new Set(['budgetFen']))).toEqual({ ...huge, doubts: [] });
});
