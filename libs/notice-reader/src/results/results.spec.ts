import type { NoticeFacts } from '@tw/vocabulary';
import { readNotice } from '..';
import { factsOf, yuanOf } from '../testing/read';

const [a, b, c] = ['甲建设有限公司', '乙设计院有限公司', '丙水利工程有限公司'];
const awardTitle = '青岚河整治工程中标结果公告';
const listTitle = '青岚河整治工程中标候选人公示';

const won = ({ awards, awardFen }: NoticeFacts) => [
  awards.map(({ members }) => members.join('+')),
  yuanOf(awardFen),
];
const listed = ({ candidates }: NoticeFacts) =>
  candidates.map(({ rank, members, priceFen, rate }) => [
    rank,
    members.join('+'),
    yuanOf(priceFen) ?? rate,
  ]);
const tableOf = (rows: string[][]) =>
  `<table>${rows.map((row) => `<tr><td>${row.join('</td><td>')}</td></tr>`).join('')}</table>`;

describe('an award', () => {
  it.each([
    [`中标人：${a}\n中标金额：人民币壹佰零贰万叁仟元整`, [a], 1_023_000],
    [
      `中标人：${a}\n中标价：500万元\n中标供应商为注册地在山区的物业公司的，应另附证明。`,
      [a],
      5_000_000,
    ],
    [`中标人：${a}\n中标价：500万元\n成交供应商为县域内保洁公司的，须另附证明。`, [a], 5_000_000],
    [`中 标 人：${a} 中标价：１，２５０，０００．００元`, [a], 1_250_000],
    [`中标人：${a}、${b}联合体\n中标价：500万元`, [`${a}+${b}`], 5_000_000],
    [`中标单位：${a}（联合体成员：${b}）\n中标价（万元）\n500`, [`${a}+${b}`], 5_000_000],
    [`中标人：${a}\n代理服务费：1.8万元\n保证金：5万元\n注册资本不低于500万元`, [a], null],
    [`中标人信息\n单位名称\n${a}\n中标金额（费率、单价等）\n604066.58元`, [a], 604_066.58],
    [
      `第一中标候选人：${a}\n第二中标候选人：${b}\n现确定第一中标候选人${a}为中标人，中标价：300万元`,
      [a],
      3_000_000,
    ],
    [
      `序号\n供应商名称\n评审总得分\n中标/成交金额\n1\n${a}\n92.3（均分制）\n880000元\n报价明细附件`,
      [a],
      880_000,
    ],
    [`中标人：${a}\n本项目代理费总金额：2.5万元`, [a], null],
    [
      `三、中标（成交）信息\n供应商名称：${a}\n供应商地址：青岚路1号\n中标（成交）金额：51.3360000（万元）\n四、主要标的信息`,
      [a],
      513_360,
    ],
    [`评标已结束，中标人确定为${a}，中标价为47.6万元。`, [a], 476_000],
    [`经评审，最终由${a}中标，中标金额为47.6万元。`, [a], 476_000],
    [`经评审，确定${a}为本项目中标人，中标价为47.6万元。`, [a], 476_000],
    [
      `中标供应商名称：1包：${a}\n2包：${b}\n六.中标金额：1包：168000.00元、2包：400000.00元`,
      [a, b],
      568_000,
    ],
    [`一标段\n中标人：${a}\n中标价：30万元\n二标段\n中标人：${a}\n中标价：30万元`, [a, a], 600_000],
    [
      `1、中标金额：10万元\n2、中标单位：${a}\n1、中标金额：20万元\n2、中标单位：${b}`,
      [a, b],
      300_000,
    ],
    [
      `总中标金额：47.8 万元\n中标供应商：${a}\n中标金额：478029.00元\n中标人：${a}，中标价：478029元`,
      [a],
      478_029,
    ],
    [`中标人：${a}\n中标价：30万元\n中标人：${b}\n中标价：详见附件`, [a, b], null],
    [`一、入围单位：\n${a}、${b}\n二、采购预算\n130万元`, [a, b], null],
    [
      `中标供应商名称：青岚青年宫\n中标金额：19万元\n请中标人到${c}领取通知书`,
      ['青岚青年宫'],
      190_000,
    ],
    [
      `采购人：青岚县水务局\n第一成交候选人：${a}\n第二成交候选人：${b}\n成交价：91万元`,
      [a],
      910_000,
    ],
  ])('is read from %j', (text, winners, yuan) => {
    expect(won(factsOf(text, awardTitle))).toEqual([winners, yuan]);
  });

  it.each([
    ['中标价：收费标准的78%', '收费标准的78%'],
    ['下浮率：6.2%', '下浮率6.2%'],
    ['中标价（%）：95', '95%'],
    ['中标金额：286.6元/工日', '286.6元/工日'],
  ])('keeps the rate in %s', (price, awardRate) => {
    expect(factsOf(`中标人：${a}\n${price}`, awardTitle)).toMatchObject({
      awardFen: null,
      awardRate,
    });
  });

  it('is read from a contract', () => {
    const facts = factsOf(
      `五、合同主体\n采购人（甲方）：青岚县水务局\n供应商（乙方）：${a}\n六、合同主要信息\n主要标的单价：2万元\n合同金额：36.5万元`,
      '青岚河水泵合同公告',
    );
    expect([facts.buyer, ...won(facts)]).toEqual(['青岚县水务局', [a], 365_000]);
  });

  it('passes over the other bidders and the goods', () => {
    const text = `三、中标信息\n供应商名称 供应商地址 中标金额\n${a} 青岚市青岚路1号 65 万元
      四、主要标的信息\n供应商 商品名称 规格型号 数量 单价 总价\n${a} 水泵 Q5 2 20万元 40万元
      五、评审情况\n序号 投标人名称 投标报价（元） 得分\n1 ${a} 650000 91.5\n2 ${b} 660000 80.2`;
    expect(won(factsOf(text, awardTitle))).toEqual([[a], 650_000]);
  });
});

const layouts: [string, (rows: string[][]) => { text?: string; html?: string }][] = [
  ['HTML', (rows) => ({ html: tableOf(rows) })],
  ['a row on each line', (rows) => ({ text: rows.map((row) => row.join(' ')).join('\n') })],
  ['a cell on each line', (rows) => ({ text: rows.flat().join('\n') })],
];

describe.each(layouts)('a table as %s', (_, lay) => {
  const read = (title: string, rows: string[][]) => readNotice({ title, ...lay(rows) }).facts;

  it('gives each lot its winner, though cells are empty and the unit is in the heading', () => {
    const facts = read(awardTitle, [
      ['包号', '标的名称', '数量', '中标供应商', '地址', '中标金额（万元）', '评审得分'],
      ['A', '水泵', '2', a, '青岚市青岚路1号', '41.5', '92.10'],
      ['B', '阀门', '', b, '', '20', '88.00'],
    ]);
    expect(won(facts)).toEqual([[a, b], 615_000]);
    expect(facts.awards.map(({ lot }) => lot)).toEqual(['A', 'B']);
  });

  it('finds a price that stands before its name', () => {
    const facts = read(awardTitle, [
      ['序号', '中标（成交）金额(元)', '中标供应商名称', '中标供应商地址'],
      ['1', '报价：499200（元）', a, '青岚市青岚路1号'],
    ]);
    expect(won(facts)).toEqual([[a], 499_200]);
  });

  const candidates = [
    ['名次', '中标候选人名称', '投标报价（元）', '工期'],
    ['第一名', `${a}、${b}联合体`, '1799255.53', '180日历天'],
    ['第二名', c, '1809900.75', '170日历天'],
  ];
  const sideways = candidates[0]!.map((_heading, column) => candidates.map((row) => row[column]!));

  it.each([
    ['upright', candidates],
    ['sideways', sideways],
  ])('ranks candidates %s, and makes no winner', (_way, rows) => {
    const facts = read(listTitle, rows);
    expect(listed(facts)).toEqual([
      [1, `${a}+${b}`, 1_799_255.53],
      [2, c, 1_809_900.75],
    ]);
    expect(won(facts)).toEqual([[], null]);
  });
});

describe('candidates', () => {
  it.each([
    `第一中标候选人：${a}\n投标报价：120万元\n第二中标候选人：${b}\n投标报价：130万元`,
    `中标候选人第1名：${a}，投标报价：120.0000万元，质量：合格；中标候选人第2名：${b}，投标报价：130万元`,
    `预中标企业：${a} 投标报价：1200000 名次:1,预中标企业：${b} 投标报价：1300000 名次:2`,
  ])('are ranked by %j', (text) => {
    expect(listed(factsOf(text, listTitle))).toEqual([
      [1, a, 1_200_000],
      [2, b, 1_300_000],
    ]);
  });

  it('have no rank where the notice gives none', () => {
    const text = `中标候选人（排名不分先后）\n序号\n中标候选人名称\n投标报价(%)\n1\n${a}\n0.76%\n2\n${b}\n0.75%`;
    expect(listed(factsOf(text, listTitle))).toEqual([
      [null, a, '0.76%'],
      [null, b, '0.75%'],
    ]);
  });
});
