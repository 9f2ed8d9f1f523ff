import { shanghaiIso } from '@tw/vocabulary';
import { amountUnitIn, maskIdNumbers, parseAmount, parseTime, splitConsortium } from '..';

describe('parseAmount', () => {
  it.each([
    ['1250000', '元', 1_250_000],
    ['１，２５０，０００．００元', '万元', 1_250_000],
    ['128.5', '万元', 1_285_000],
    ['¥ 862.35 万元', '元', 8_623_500],
    ['1.2亿元', '元', 120_000_000],
    ['1 250 000', '元', 1_250_000],
    ['1.25E+06', '元', 1_250_000],
    ['人民币壹佰零贰万叁仟元整', '元', 1_023_000],
    ['壹亿零伍拾万元柒角捌分', '元', 100_500_000.78],
    ['38万元/年', '元', 380_000],
    [19.99, '元', 19.99],
  ] as const)('reads %s under %s', (cell, unit, yuan) => {
    expect(parseAmount(cell, unit)).toEqual({ fen: Math.round(yuan * 100), rate: null });
  });

  it.each(['收费标准的78%', '6.2%', '286.6元/工日', '设计费27万元，建安费下浮3%'])(
    'keeps %s as a rate',
    (cell) => {
      expect(parseAmount(cell)).toEqual({ fen: null, rate: cell });
    },
  );

  it.each(['', '0', '/', '详见附件', '-500', '2026-03-05', '30万美元', '9'.repeat(20)])(
    'knows nothing from "%s"',
    (cell) => {
      expect(parseAmount(cell)).toEqual({ fen: null, rate: null });
    },
  );

  it.each([
    ['预算金额（万元）', '万元'],
    ['中标价(元)', '元'],
    ['总投资(亿元)', '亿元'],
    ['金额(万)', '万元'],
    ['预算', null],
  ])('finds the unit of the heading %s', (heading, unit) =>
    expect(amountUnitIn(heading)).toBe(unit),
  );
});

describe('parseTime', () => {
  it.each([
    '2026年3月5日下午2时30分',
    '二〇二六年三月五日14:30',
    '2026年03月05日（星期四）下午两点半',
    '2026-03-05 14:30:00',
    '2026/3/5 14:30',
    '2026.3.5 14：30',
    '202603051430',
    '2026-03-05T06:30:00.000Z',
    '2026-03-05T14:30:00+08:00',
    '3/5/2026 2:30 PM',
    'Thu, 05 Mar 2026 06:30:00 GMT',
    'Mar 5, 2026 14:30',
    46086.604166667,
    1772692200,
    '1772692200000',
  ])('reads %s', (cell) => {
    expect(shanghaiIso(parseTime(cell)!)).toBe('2026-03-05T14:30:00+08:00');
  });

  it.each(['20260325', '26年3月25日', '25/03/2026', '25-Mar-26'])(
    'reads the day %s as its start',
    (cell) => {
      expect(shanghaiIso(parseTime(cell)!)).toBe('2026-03-25T00:00:00+08:00');
    },
  );

  it.each(['', '待定', '2026-02-30', '2026-13-01', '2026', '2026年3月'])('refuses "%s"', (cell) => {
    expect(parseTime(cell)).toBeNull();
  });
});

describe('splitConsortium', () => {
  it.each([
    '甲建设有限公司、乙设计院有限公司联合体',
    '甲建设有限公司（牵头人）,乙设计院有限公司（成员）',
    '牵头人：甲建设有限公司；联合体成员：乙设计院有限公司',
    '甲建设有限公司与乙设计院有限公司组成的联合体',
    '(主)甲建设有限公司;(成)乙设计院有限公司',
    '甲建设有限公司（联合体成员：乙设计院有限公司）',
  ])('splits %s', (name) => {
    expect(splitConsortium(name)).toEqual(['甲建设有限公司', '乙设计院有限公司']);
  });

  it.each([
    '青岚（北京）建设有限公司',
    '青岚水务有限公司和田分公司',
    '青岚联合会计师事务所（普通合伙）',
    '青岚（联合）建设有限公司',
  ])('leaves %s whole', (name) => {
    expect(splitConsortium(name)).toEqual([name]);
  });
});

describe('maskIdNumbers', () => {
  // The example of the national standard, whose check digit is right.
  const id = '11010519491231002X';
  const stars = '*'.repeat(18);

  it.each([
    [`项目经理：某某,${id}。`, `项目经理：某某,${stars}。`],
    [id.toLowerCase(), stars],
    [`某某-${id}`, `某某-${stars}`],
    ['某某 110105 19491231 002X', `某某 ${stars}**`],
    ['身份证号码：110105194912310021', `身份证号码：${stars}`],
    [
      '<td>身份证号</td><td class="w120">110105491231002</td>',
      `<td>身份证号</td><td class="w120">${'*'.repeat(15)}</td>`,
    ],
  ])('masks %s', (text, masked) => expect(maskIdNumbers(text)).toBe(masked));

  it.each([
    '110105194912310021',
    `项目编号：${id}`,
    `<td>银行账号</td><td>${id}</td>`,
    `ZB-${id}`,
    `<a href="/file?id=${id}">附件</a>`,
    '携带身份证原件，账号：110105194912310021',
  ])('leaves %s', (text) => expect(maskIdNumbers(text)).toBe(text));
});
