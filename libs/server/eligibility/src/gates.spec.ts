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

it('fails no gate of a company that has entered nothing', () => {
  const findings = judgeGates(
    readGates(factsOf(others).requirements, setting),
    noStanding,
    closing,
  );
  expect(findings.map(({ result }) => result)).toEqual(Array(6).fill('unknown'));
});
