import { noticeBody, noticeFacts } from '@tw/vocabulary';
import fc from 'fast-check';
import { emptyFacts, maskIdNumbers, readNotice, type Reading, toPrintedReading } from '.';
import { readText } from './testing/read';

const tender = `  一、项目基本情况&nbsp;
  项目编号：ＱＬ－２０２６－０１５
  预 算 金 额：１２８.５万元
  建设地点：南京市玄武区
  二、资格要求：具备市政公用工程施工总承包叁级资质和市政行业设计乙级资质。
  投标截止时间：2026 年 3 月 23 日 9 时 30 分（北京时间）
  招标人：青岚县水务局`;

it('knows nothing of an empty notice', () => {
  expect(readNotice({ title: '无题' })).toEqual({
    facts: emptyFacts(),
    body: { text: '', tables: [] },
    evidence: [],
  });
});

it('points at the very characters that gave each fact', () => {
  const { body, evidence } = readText(tender);
  expect(evidence.map(({ field, start, end }) => [field, body.text.slice(start, end)])).toEqual([
    ['projectNo', 'ＱＬ－２０２６－０１５'],
    ['budgetFen', '１２８.５万元'],
    ['region', '南京市玄武区'],
    ['requirements.qualifications', '市政公用工程施工总承包叁级'],
    ['requirements.qualifications', '市政行业设计乙级'],
    ['deadlines.bids', '2026 年 3 月 23 日 9 时 30 分'],
    ['buyer', '青岚县水务局'],
  ]);
});

it.each([
  ['项目名称：青岚河水库加固', 'industry', '青岚河水库加固'],
  ['项目名称：青岚河监理', 'workType', '青岚河监理'],
  ['交货期：30天', 'workType', '交货期'],
  ['采购方式：竞争性磋商\n一、概况', 'method', '采购方式：竞争性磋商'],
  ['现对该项目进行公开招标。', 'method', '进行公开招标'],
  ['招标人：青岚水务有限公司\n地址：湖州市白沙路1号\n电话：0572-8888001', 'region', '湖州市'],
])('points in %j at the %s that the title does not give', (text, field, passage) => {
  const { body, evidence } = readText(text, '公告');
  const spans = evidence.filter((span) => span.field === field);
  expect(spans.map(({ start, end }) => body.text.slice(start, end))).toEqual([
    expect.stringContaining(passage),
  ]);
});

it('prints a reading in yuan and Shanghai time', () => {
  const header = {
    url: 'https://ggzy.example/1',
    title: '青岚河整治工程招标公告',
    publishedAt: Date.UTC(2026, 2, 1),
  };
  expect(
    toPrintedReading({ ...header, facts: readNotice({ ...header, text: tender }).facts }),
  ).toMatchObject({
    ...header,
    kind: 'tender',
    publishedAt: '2026-03-01T08:00:00+08:00',
    province: '江苏省',
    city: '南京市',
    projectNo: 'ＱＬ－２０２６－０１５',
    buyer: '青岚县水务局',
    agent: null,
    budgetYuan: 1_285_000,
    deadline: '2026-03-23T09:30:00+08:00',
    qualifications: [{ name: '市政公用工程施工总承包', grade: '三级' }],
    consultantQualifications: [{ name: '市政行业设计', grade: '乙级' }],
    candidates: [],
    winners: [],
    awardYuan: null,
  });
});

describe('on any text', () => {
  const fragments = [
    ...`中标人 中标供应商名称 第一中标候选人 第二名 中标金额 投标报价(元) 预算金额 序号 地址 项目编号 招标人 代理机构 受 委托 联系人 电话
      投标截止时间 2026年3月5日 3月9日 9:30 至 原 更正为 更正前 更正后 暂停 建筑工程 施工总承包 三级 或 资质 甲建设有限公司 联合体 一标段 120.5 万元 壹佰 1 % 南京市 建造师
      ： 、 。 （ ） { a 😀 &nbsp; <table> <tr> <td> </td> </table> <div> <style> <b hidden> <`.split(
      /\s+/,
    ),
    ' ',
    '\n',
    '\t',
    '<td colspan=99 rowspan=99>',
    '<a href="a.pdf">',
  ];
  const phrase = (maxLength: number) =>
    fc
      .array(fc.constantFrom(...fragments), { minLength: 1, maxLength, size: 'max' })
      .map((parts) => parts.join(''));
  const title = fc.constantFrom('招标公告', '中标公告', '变更公告', '中标候选人公示');
  const form = fc.constantFrom('text', 'html');

  function expectSound({ facts, body, evidence }: Reading) {
    expect(noticeFacts.parse(facts)).toEqual(facts);
    const spans = [
      ...evidence,
      ...noticeBody.parse(body).tables.flatMap(({ rows }) => rows.flat()),
    ];
    expect(
      spans.filter(({ start, end }) => start < 0 || start > end || end > body.text.length),
    ).toEqual([]);
    expect(
      body.tables.filter(({ start }, index) => start < (body.tables[index - 1]?.end ?? 0)),
    ).toEqual([]);
  }

  it('gives valid facts, and spans that lie in the body', () => {
    fc.assert(
      fc.property(title, form, phrase(80), (title, form, source) =>
        expectSound(readNotice({ title, [form]: source })),
      ),
      { seed: 2026, numRuns: 400 },
    );
  });

  // Linear work takes about a tenth of a CPU second here and quadratic work minutes: the bound is coarse.
  it('gets through 300,000 characters of one repeated phrase', () => {
    fc.assert(
      fc.property(title, form, phrase(4), (title, form, unit) => {
        const source = unit.repeat(300_000 / unit.length);
        const before = process.cpuUsage();
        expect(maskIdNumbers(source)).toHaveLength(source.length);
        readNotice({ title, [form]: source });
        expect(process.cpuUsage(before).user).toBeLessThan(5e6);
      }),
      { seed: 2026, numRuns: 25, endOnFailure: true },
    );
  }, 120_000);
});
