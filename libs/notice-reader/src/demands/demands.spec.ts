import { describeDemand, lotsOf } from '@tw/vocabulary';
import { readNotice } from '../read-notice';
import { factsOf } from '../testing/read';

/** Without the words that every name has. */
const brief = (demand) =>
  demand && describeDemand(demand).replace(/(?:公用)?工程(?:施工总承包|专业承包)| (?=.级)/g, '');
const byLot = (facts) =>
  lotsOf(facts).map(({ name, requirements }) => [name, brief(requirements.demand)]);
const demandIn = (text, title?) => brief(factsOf(text, title).requirements.demand);

const [houses, streets] = [
  '建筑工程施工总承包三级及以上资质',
  '市政公用工程施工总承包二级及以上资质',
];
const [steel, power] = ['钢结构工程专业承包三级资质', '承装(修、试)电力设施许可证'];

it.each([
  ['市政公用工程施工总承包叁级（含）以上', '市政三级'],
  ['三级及以上<房屋建筑工程>施工总承包资质', '建筑三级'],
  ['[施工总承包·建筑工程·建筑工程二级](含)以上', '建筑二级'],
  [
    '建筑工程（或水利水电工程、公路工程）施工总承包贰级资质',
    '建筑二级 或 水利水电二级 或 公路二级',
  ],
  [`${houses}，并具有${steel}`, '建筑三级 且 钢结构三级'],
  [`${houses}、${steel}`, '建筑三级 且 钢结构三级'],
  [`${houses}、${streets}`, '建筑三级 和/或 市政二级'],
  [`${houses}或${streets}，且具有${steel}`, '（建筑三级 或 市政二级） 且 钢结构三级'],
  [`${houses}和${steel}；或${streets}`, '（建筑三级 且 钢结构三级） 或 市政二级'],
  [`${houses}并且具有${steel}，或者${streets}`, '（建筑三级 且 钢结构三级） 或 市政二级'],
  [
    '公路工程施工总承包二级资质或公路路基和路面工程专业承包二级资质',
    '公路二级 或 （公路路基二级 且 公路路面二级）',
  ],
  ['机电工程施工总承包（或专业承包）二级资质', '机电二级 或 建筑机电安装二级'],
  [`下列资质之一：\n1）${houses}；\n2）${streets}`, '建筑三级 或 市政二级'],
  [`以下条件：\n1、独立法人；\n2、${houses}；\n3、${streets}`, '建筑三级 且 市政二级'],
  ['房屋建筑工程专业乙级及以上监理资质或综合资质', '房屋建筑工程监理乙级 或 工程监理综合资质'],
  [
    '市政行业（道路工程、排水工程）专业设计乙级资质',
    '市政行业设计(道路工程)乙级 且 市政行业设计(排水工程)乙级',
  ],
  ['市政行业（燃气工程、轨道交通工程除外）甲级资质', '市政行业设计甲级'],
  ['公路交通工程专业承包（公路机电工程分项）一级资质', '公路交通(公路机电工程分项)一级'],
  ['电力工程施工总承包三级资质和《承装（修、试）电力设施许可证》四级', `电力三级 且 ${power}四级`],
  [
    '承装（修、试）电力设施许可证（承装类三级、承试类五级）',
    `${power}(承装类)三级 且 ${power}(承试类)五级`,
  ],
  [
    `${streets}及特种设备安装改造维修许可证（压力管道GB2级）`,
    '市政二级 且 压力管道安装许可证(GB2)',
  ],
  [`${houses}或列入本县小型工程库`, '建筑三级 或 “列入本县小型工程库”'],
  [`${houses}或${streets}；电监会或能源局颁发的${power}`, `（建筑三级 或 市政二级） 且 ${power}`],
  [`3.1或3.2的资质：\n3.1 ${houses}。\n3.2 ${streets}`, '建筑三级 或 市政二级'],
  ['GB1（含PE专项）级压力管道安装许可证', '压力管道安装许可证(GB1)'],
  ['工程勘察专业类（岩土工程、工程测量）甲级资质', '岩土工程勘察甲级 且 工程测量勘察甲级'],
  [
    `${streets}及中华人民共和国特种设备生产许可证（许可项目：承压类特种设备安装、修理、改造，子项目：公用管道安装（GB1））`,
    '市政二级 且 压力管道安装许可证(GB1)',
  ],
  [
    `以下资格：1、${houses}；2、省温室协会，或省园艺学会颁发的相应资质`,
    '建筑三级 且 “省温室协会，或省园艺学会颁发的相应资质”',
  ],
  [`${houses}和展览陈列一级资质`, '建筑三级 且 “展览陈列一级资质”'],
  [`${streets}，营业执照经营范围须含园林绿化`, '市政二级 且 “营业执照经营范围须含园林绿化”'],
  [`${streets}，依法取得安全生产许可证、开户许可证，并有相应的施工资质`, '市政二级'],
  [`${houses}或${streets}。联合体牵头人须具有${streets}`, '建筑三级 或 市政二级'],
  [`${houses}或${streets}。报名时携带${houses}证书`, '建筑三级 或 市政二级'],
  ['公路工程施工总承包三级资质。公路工程施工总承包一级资质的投标人应进入名录', '公路三级'],
  ['资质证书，项目经理具备市政公用工程专业二级注册建造师资格', null],
])('reads the demand in %s', (words, wanted) => {
  expect(demandIn(`投标人须具备${words}。`)).toBe(wanted);
});

it('keeps a demand that follows a form’s 详见招标文件', () => {
  const text = `技术要求：详见招标文件\n供应商资格要求：须具备${streets}且经营范围包含土地复垦。`;
  expect(demandIn(text)).toBe('市政二级 且 “经营范围包含土地复垦”');
});

describe('a call in lots', () => {
  const supervision = '市政公用工程监理乙级资质';
  const text = `3.1 第一、二标段：投标人须具备${houses}。\n3.2 第三标段：投标人须具备${streets}。`;
  const mixed = `施工单位须具备${streets}。\n监理单位须具备${supervision}。`;

  it('gives each lot its own demand', () => {
    expect(byLot(factsOf(text))).toEqual([
      ['第1标段', '建筑三级'],
      ['第2标段', '建筑三级'],
      ['第3标段', '市政二级'],
    ]);
  });

  it('is one lot alone where the title names it', () => {
    const facts = factsOf(text, '青岚河整治工程-招标公告-第三标段');
    expect(byLot(facts)).toEqual([['第3标段', '市政二级']]);
    expect(facts.requirements.qualifications.map(({ name }) => name)).toEqual([
      '市政公用工程施工总承包',
    ]);
  });

  it('parts works from their supervision, though no lot is named', () => {
    const facts = factsOf(mixed, '青岚路工程施工及监理招标公告');
    expect(Object.fromEntries(byLot(facts))).toEqual({
      施工标段: '市政二级',
      监理标段: '市政公用工程监理乙级',
    });
    expect(facts.workType).toBe('施工');
    expect(demandIn(mixed, '青岚路工程监理标段招标公告')).toBe('市政公用工程监理乙级');
  });

  it('lets one cell of conditions span the rows below it', () => {
    const conditions = `1、具备独立法人资格，具有良好的商业信誉和健全的财务制度；2、具备${houses}，并在人员、设备、资金等方面具有相应的施工能力；3、本项目不接受联合体投标，中标后不得转包，也不得违法分包。`;
    const html = `<table><tr><td>标包</td><td>名称</td><td>投标人资格要求</td><td>预算金额（万元）</td></tr>
      <tr><td>A</td><td>东村校舍</td><td rowspan="2">${conditions}</td><td>80</td></tr>
      <tr><td>B</td><td>西村校舍</td><td>60</td></tr></table>`;
    const { facts } = readNotice({ title: '青岚镇校舍工程招标公告', html });
    expect(byLot(facts)).toEqual([
      ['A标段', '建筑三级'],
      ['B标段', '建筑三级'],
    ]);
  });
});

it('takes only the new demand of an amendment', () => {
  const text = `原公告“投标人须具备${streets}”，现变更为“投标人须具备${houses}”。`;
  expect(demandIn(text, '青岚河整治工程变更公告')).toBe('建筑三级');
});
