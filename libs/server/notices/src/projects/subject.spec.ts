import { numberKeyOf, subjectOf } from './subject';

it.each([
  '青禾镇污水管网工程招标公告',
  '青禾镇污水管网工程施工中标候选人公示第2次公示',
  '【青禾镇污水管网工程】 中标结果公告',
  '关于青禾镇污水管网工程投标截止时间延期的公告',
  '明远招标代理有限公司关于青禾镇污水管网项目（项目编号：MY-2026-03）的竞争性磋商公告',
  '[中标公告]青禾镇污水管网工程中标候选人公示（跨省远程异地评标）',
  '[青禾县]青禾镇污水管网工程[变更公告:第 2次]',
  '青禾镇污水管网工程第二次澄清公告',
  '青禾镇污水管网工程青禾镇污水管网工程不分标段中标公告',
])('finds the project, in its first round, behind %s', (title) => {
  expect(subjectOf(title)).toEqual({ stem: '青禾镇污水管网', lots: [], round: null });
});

it.each([
  ['青禾镇污水管网工程二次招标公告', 2],
  ['青禾镇污水管网工程(第3次招标)中标结果公告', 3],
  ['青禾镇污水管网工程（2）招标公告', 2],
  ['青禾镇污水管网工程招标公告（重新招标）', 2],
])('reads %s as round %i of the same project', (title, round) => {
  expect(subjectOf(title)).toEqual({ stem: '青禾镇污水管网', lots: [], round });
});

it.each(['青禾小区二次供水改造招标公告', '青禾县第三次国土调查招标公告'])(
  'finds no round in %s',
  (title) => {
    expect(subjectOf(title).round).toBeNull();
  },
);

it.each([
  ['青禾镇污水管网工程（二标段）招标公告', ['2']],
  ['青禾镇污水管网工程-招标公告-第七十九标段', ['79']],
  ['青禾镇污水管网工程（一至三标段）招标公告', ['1', '2', '3']],
  ['青禾镇污水管网工程（包1、包2）中标公告', ['1', '2']],
  ['青禾镇污水管网工程SG-2标段施工中标公告', ['sg-2']],
  ['青禾镇污水管网工程-招标公告-14', ['14']],
  ['青禾镇污水管网工程第五标段(东村、西村(北))招标公告', ['5']],
  ['青禾镇污水管网工程（施工）一标段：东片区中标公告', ['1']],
  ['青禾镇污水管网工程Ⅱ标段中标公告', ['2']],
])('takes the lots out of %s', (title, lots) => {
  expect(subjectOf(title)).toMatchObject({ stem: '青禾镇污水管网', lots });
});

it.each([
  '…第1号变更公告',
  '…01号补遗书',
  '…补遗书（02号）',
  '…澄清公告第三号',
  '…更正（澄清）公告（一）',
  '…招标公告更正公告二',
  '…答疑澄清文件1',
  '…澄清（2）',
  '…补充通知（第二次）',
  '…招标文件澄清与修改',
  '…招标文件答疑纪要',
  '…开标会议延期通知',
  '…开标时间及地点变更公告',
  '…暂缓开标公告',
  '…恢复招标公告',
  '…中止公告',
  '…（备案号：青发改备[2026]7号）澄清函',
  '关于…延期开标的通知',
  '关于暂停…招标的公告',
  '关于推迟…投标截止时间的通知',
  '【变更】…',
  '更正公告：…',
])('finds the call that %s amends', (form) => {
  for (const name of ['青禾镇污水管网工程', '延长渠沿线植被恢复'])
    expect(subjectOf(form.replace('…', name))).toEqual(subjectOf(`${name}招标公告`));
});

it('keeps apart the works, their supervision, their design and their next phase', () => {
  const parts = ['施工', '监理', '设计', '设计施工', '（二期）'];
  expect(
    new Set(parts.map((part) => subjectOf(`青禾镇污水管网工程${part}招标公告`).stem)).size,
  ).toBe(5);
});

it('takes a number as one whatever its widths and round, and only if it identifies something', () => {
  expect(numberKeyOf('ＱＨ－2026－012（2）')).toBe(numberKeyOf('qh-2026-012'));
  expect(['无', '详见附件', '0000', '2026', '1', null].map(numberKeyOf)).toEqual(
    Array(6).fill(null),
  );
});

it('does not take two lots side by side for one number', () => {
  expect(subjectOf('青禾路绿化工程一二标段招标公告').lots).not.toContain('12');
});
