import { judgeGates } from '@tw/matching';
import { readGates, readNotice } from '@tw/notice-reader';
import { noStanding } from '@tw/vocabulary';

const factsOf = (text) => readNotice({ title: '招标公告', text }).facts;
const closing = Date.parse('2026-03-20T09:30:00+08:00');
const setting = { title: '青岚河道治理工程招标公告', province: '浙江省', city: '湖州市' };

const findingOf = (gate, text, standing) =>
  judgeGates(
    readGates(factsOf(text).requirements, setting),
    { ...noStanding, ...standing },
    closing,
  ).find((one) => one.gate === gate);

const job = (own = {}) => ({
  name: '东村自来水厂工程',
  kind: '',
  amountFen: 4000e6,
  size: null,
  completedOn: '2021-03-20',
  manager: null,
  ...own,
});
const person = (own = {}) => ({
  name: '林一舟',
  builder: [{ discipline: '市政公用工程', grade: '一级' }],
  safetyB: true,
  title: '中级',
  expiresOn: '2026-03-20',
  busyUntil: '2026-03-19',
  ...own,
});

const waterworks =
  '投标人近5年内承担过一项合同价4000万元及以上或规模10万吨/日及以上的排水泵站或自来水厂工程。';
const perDay = (value) => ({ amountFen: 1e6, size: { value, unit: '吨/日' } });
const since = '投标人自2021年1月1日以来完成过';
const road = { name: '青岚二级公路工程' };

// prettier-ignore
it.each([
  [waterworks, {}, 'met'],
  [waterworks, { name: '青岚水库工程' }, 'failed'],
  [waterworks, { name: '青岚水库工程', completedOn: null }, 'unknown'],
  ['投标人完成过一项水厂工程业绩。', {}, 'met'],
  ['投标人完成过一项水厂工程业绩。', { completedOn: null }, 'unknown'],
  [waterworks, { name: '青岚市政工程' }, 'unknown'],
  [waterworks, perDay(100_000), 'met'],
  [waterworks, perDay(99_000), 'failed'],
  [waterworks, { amountFen: 3999e6 }, 'unknown'],
  [waterworks, { completedOn: '2020-12-31' }, 'failed'],
  [waterworks, { completedOn: '2021-03-19' }, 'unknown'],
  [`${since}2项水厂工程。`, {}, 'failed'],
  [`${since}水厂工程（以合同签订时间为准）。`, {}, 'unknown'],
  [`${since}水厂工程（以合同签订时间为准）。`, { signedOn: '2020-12-31' }, 'failed'],
  [`${since}采用膜处理工艺的水厂工程。`, {}, 'unknown'],
  [`${since}三级及以上公路工程。`, road, 'met'],
  [`${since}一级及以上公路工程。`, road, 'failed'],
  [`${since}累计20公里的公路工程。`, { ...road, size: { value: 9, unit: '公里' } }, 'unknown'],
  [`${since}房屋建筑（不含厂房）工程。`, { name: '东村住宅工程' }, 'met'],
  [`${since}房屋建筑（不含厂房）工程。`, { name: '东村厂房工程' }, 'unknown'],
  [`${since}公共建筑配电工程。`, { name: '东村配电工程' }, 'unknown'],
  [`${since}类似工程。`, { name: '东村河道工程' }, 'met'],
  [`${since}类似工程。`, {}, 'unknown'],
  [`${since}类似工程。类似工程是指5000万元以上的水厂工程。`, {}, 'failed'],
  [`2.9其他：/ 3.1投标人须具备三级资质，完成过5000万元以上的水厂工程业绩。`, {}, 'failed'],
  [`${since}水厂工程（含两个滤池）。`, {}, 'unknown'],
  ['投标人近三年已完成造价5000万元以上水厂工程业绩。', {}, 'failed'],
  ['投标人须提供近三年承揽同类型工程的承发包合同。', {}, 'failed'],
  ['投标人2022年以来具有类似工程施工经历。', {}, 'failed'],
  ['提供2022年以来同类项目合同一份。', {}, 'failed'],
  ['2022年以来至少完成一个单项合同金额90万元以上的水厂工程。', {}, 'failed'],
  ['投标人须提供2021年以来水厂业绩，合同金额不得低于控制价。', {}, 'unknown'],
  [`${since}同规模的水厂工程。`, {}, 'unknown'],
  ['投标人具有类似业绩；企业承担过800米顶管工程。', { name: '东村河道工程' }, 'unknown'],
  ['投标人2021年1月1日至投标截止日期前一天完成过水厂工程。', {}, 'met'],
  ['投标人具有良好施工业绩。', {}, 'unstated'],
])('judges past work: %s with %j', (text, own, result) => {
  expect(findingOf('pastWork', text, { pastWork: [job(own)] }).result).toBe(result);
});

const manager = '项目经理须具备市政专业一级注册建造师资格';
const strict = `${manager}，具有中级职称和安全生产考核合格证（B证），且无在建工程。`;
const second = { builder: [{ discipline: '市政公用工程', grade: '二级' }] };

it.each([
  [strict, {}, 'met'],
  [strict, second, 'failed'],
  [strict, { expiresOn: '2026-03-19' }, 'failed'],
  [strict, { busyUntil: '2026-03-20' }, 'failed'],
  [strict, { title: '初级' }, 'failed'],
  [strict, { safetyB: false }, 'failed'],
  [strict, { safetyB: null }, 'unknown'],
  [`${manager}。`, { busyUntil: '2026-09-01' }, 'unknown'],
  [`${manager}，具有8年以上施工经验。`, {}, 'unknown'],
  [`${manager}，会讲英语。`, {}, 'unknown'],
  [`${manager}。\n项目经理职称要求：高级工程师。`, {}, 'failed'],
  ['项目经理须具备机电专业一级建造师,或市政专业一级建造师。', {}, 'unknown'],
  ['项目经理须具备电力工程二级建造师资格。', {}, 'unknown'],
  [`${manager}；有效的安全生产考核合格证；且无在建工程。`, { busyUntil: '2026-09-01' }, 'failed'],
  [`${manager}；具有B证；近五年担任过水厂工程的项目经理。`, {}, 'unknown'],
  [`${manager}。项目经理须提供近三年承揽同类型工程的合同。`, {}, 'unknown'],
  [`${manager}，投标人须出具承诺书，项目经理具有高级职称。`, {}, 'failed'],
  [`${manager}。项目经理和投标人业绩不可重复。`, {}, 'unknown'],
  [`${manager}、经济或工程类高级职称。`, {}, 'unknown'],
  ['项目经理须为市政专业二级建造师；外地企业的项目经理须为一级建造师。', second, 'unknown'],
  [
    '拟派建造师须为市政专业一级建造师，有高级职称，未担任其他在建工程的项目经理，建造师须到场。',
    {},
    'failed',
  ],
  ['投标人须具备三级资质。', {}, 'unknown'],
])('judges the manager: %s with %j', (text, own, result) => {
  expect(findingOf('projectManager', text, { people: [person(own)] }).result).toBe(result);
});

it('wants one person to meet the whole clause, and names each who does', () => {
  const people = [person(second), person({ name: '何小满', safetyB: false })];
  expect(findingOf('projectManager', strict, { people }).result).toBe('failed');
  people.push(person({ name: '周南' }));
  expect(findingOf('projectManager', strict, { people }).serving).toEqual(['周南']);
});

it.each([
  [{ manager: '林一舟' }, 'met'],
  [{ manager: '林一舟', amountFen: 1e6 }, 'failed'],
  [{ manager: '何小满' }, 'unknown'],
  [{ manager: null }, 'unknown'],
])('counts only a manager’s own job: %j', (own, result) => {
  const text = `${manager}。\n项目经理业绩：完成过3000万元以上的水厂工程。`;
  const standing = { people: [person()], pastWork: [job(own)] };
  expect(findingOf('projectManager', text, standing).result).toBe(result);
  expect(findingOf('pastWork', text, standing).result).toBe('unstated');
});

const others = `${strict}\n${waterworks}\n具有安全生产许可证。\n未被列为失信被执行人。\n省外企业须办理进浙备案。\n技术负责人须具有高级职称。`;
const zhejiang = (expiresOn) => ({
  registrations: [{ province: '浙江省', city: null, expiresOn }],
});

it.each([
  ['safetyLicence', { safetyLicence: { held: true, expiresOn: '2026-03-20' } }, 'met'],
  ['safetyLicence', { safetyLicence: { held: true, expiresOn: '2026-03-19' } }, 'failed'],
  ['credit', { credit: { clean: true, grade: null } }, 'met'],
  ['credit', { credit: { clean: false, grade: null } }, 'failed'],
  ['localRegistration', zhejiang(null), 'met'],
  ['localRegistration', zhejiang('2026-01-01'), 'failed'],
  ['localRegistration', { registrations: [{ province: '江苏省', city: null }] }, 'unknown'],
  ['technicalLead', { people: [person({ title: '高级' })] }, 'unknown'],
  ['technicalLead', { people: [person({ name: '周南', builder: [], title: '高级' })] }, 'met'],
])('judges %s for %j', (gate, standing, result) => {
  expect(findingOf(gate, others, standing).result).toBe(result);
});

it.each([
  ['外阜企业须办理信息登记。', 'failed'],
  ['省外企业须通过一体化平台验证。', 'failed'],
  ['须持有建筑企业诚信档案手册。', 'failed'],
  ['省外投标人须能在交通建设市场平台查到。', 'unknown'],
  ['青岚市外企业须办理入库。', 'unknown'],
  ['企业注册地在青岚县范围内。省外企业须备案。', 'unknown'],
  ['仅限青岚县小型工程企业库的成员。', 'unknown'],
])('finds the local gate in %s', (text, result) => {
  const registrations = [{ province: '浙江省', city: '湖州市', expiresOn: '2026-01-01' }];
  expect(findingOf('localRegistration', text, { registrations }).result).toBe(result);
});

it.each([
  ['credit', '没有失信与违法记录。', { credit: { clean: false, grade: null } }, 'failed'],
  ['credit', '具备B级及以上施工信用等级。', { credit: { clean: true, grade: 'C' } }, 'failed'],
  ['safetyLicence', '安全许可证在有效期内。', { safetyLicence: { held: false } }, 'failed'],
  ['safetyLicence', manager, { safetyLicence: { held: false } }, 'unknown'],
  ['safetyLicence', manager, {}, 'unstated'],
])('judges %s in %s', (gate, text, standing, result) => {
  expect(findingOf(gate, text, standing).result).toBe(result);
});

it('counts a manager’s own job from a date that stands two phrases before it', () => {
  const text = `${manager}。项目经理业绩：自2022年1月1日以来，在中国境内，具备水厂工程业绩。`;
  const resultOf = (completedOn) =>
    findingOf('projectManager', text, {
      people: [person()],
      pastWork: [job({ manager: '林一舟', completedOn })],
    }).result;
  expect(['2021-12-31', '2022-01-01'].map(resultOf)).toEqual(['failed', 'met']);
});

it('fails no gate of a company that has entered nothing', () => {
  const findings = judgeGates(
    readGates(factsOf(others).requirements, setting),
    noStanding,
    closing,
  );
  expect(findings.map(({ result }) => result)).toEqual(Array(6).fill('unknown'));
});
