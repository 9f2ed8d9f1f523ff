import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as calls from '@tw/contract-intake';
import { startCollectors } from '../testing';
import { startListSite } from '../testing/local-site';

async function start(env = {}) {
  const t = await startCollectors({ env });
  const editor = await t.addUser({ staffRoles: ['dataEditor'] });
  const site = await startListSite(2);
  const rules = {
    type: 'site',
    address: site.address,
    lists: ['/gkzb/'],
    list: { container: 'ul', row: 'li' },
    detail: {},
  };
  const send = (call, input = {}) => t.call(call, input, editor);
  const change = async (name: string, changes: object) =>
    send(calls.updateSource, { ...(await send(calls.getSourceSettings, { name })), ...changes });
  const draft = (more = {}) => ({
    label: '青川网',
    province: null,
    reading: JSON.stringify({ ...rules, ...more }),
    enabled: true,
  });
  return { t, site, rules, send, change, draft, sources: t.collectors.sources };
}

it('detects, tries, adds, runs and removes a site in an allowed network', async () => {
  const { site, send, sources } = await start({ SOURCES_ALLOW_NETWORKS: 'loopback' });
  const { found, notices } = await send(calls.detectSite, { url: `${site.address}/gkzb/` });
  expect(notices[0]).toMatchObject({
    budgetFen: 2e8,
    opening: expect.stringContaining('预算金额'),
  });
  expect(await send(calls.trySource, found)).toMatchObject({ reason: null, notices });
  site.override = (path) => (path.endsWith('t1.htm') ? '<p>维护中</p>' : undefined);
  expect(await send(calls.trySource, found)).toMatchObject({
    notices: [notices[0], { opening: '' }],
    warnings: [expect.stringContaining('t1.htm')],
  });
  site.override = () => undefined;
  expect(await sources.list()).toEqual([]);

  const { name } = await send(calls.addSite, { ...found, enabled: true });
  expect((await send(calls.addSite, { ...found, enabled: false })).name).toBe(`${name}-2`);
  expect(await sources.collect(name)).toMatchObject({ added: 2 });
  await send(calls.removeSource, { name });
  expect(await sources.list()).toMatchObject([{ name: `${name}-2`, enabled: false }]);
});

describe("the server's own network", () => {
  const refused = { reason: expect.stringContaining('内部网络'), rows: [] };

  it('is closed to what staff enter, in every later run too', async () => {
    const { site, send, change, draft, sources } = await start();
    const unguarded = draft({ publicOnly: false });
    expect(await send(calls.detectSite, { url: site.address })).toMatchObject(refused);
    expect(await send(calls.trySource, unguarded)).toMatchObject(refused);
    const { name } = await send(calls.addSite, unguarded);
    await change(name, { label: '另一个名称' });
    expect(await sources.collect(name)).toMatchObject({ status: 'private' });
    expect(site.requests).toEqual([]);
  });

  it('is closed to a site of the catalogue whose address staff change', async () => {
    const { site, send, change, sources } = await start();
    await send(calls.addKnownSites, { names: ['ccgp'], enabled: false });
    const { reading } = await send(calls.getSourceSettings, { name: 'ccgp' });
    await change('ccgp', { reading: reading.replace(/https?:\/\/[\w.-]+/g, site.address) });
    await sources.setEnabled('ccgp', true);
    expect(await sources.collect('ccgp')).toMatchObject({ status: 'private' });
    expect(site.requests).toEqual([]);
  });

  it("stays open to the operator's source until staff change how it is read", async () => {
    const { rules, send, change, draft, sources } = await start();
    await sources.save('own', { ...rules, label: '内网' });
    await sources.setEnabled('own', true);
    await change('own', { everyMinutes: 30 });
    expect(await sources.collect('own')).toMatchObject({ added: 2 });

    const elsewhere = draft({ lists: ['/other/'] });
    expect(await send(calls.trySource, { ...elsewhere, name: 'own' })).toMatchObject(refused);
    await change('own', { reading: elsewhere.reading });
    expect(await sources.collect('own')).toMatchObject({ status: 'private' });
  });
});

it('watches a folder only inside the data folder', async () => {
  const { t, send, change, draft, sources } = await start();
  const folder = { label: '每日文件', as: null, province: null };
  const path = join(t.platform.config.DATA_DIR, 'watched/daily');
  const reading = JSON.stringify({ type: 'folder', path: t.platform.config.DATA_DIR });
  await expect(send(calls.addFolder, { ...folder, name: '../daily' })).rejects.toThrow();
  for (const call of [calls.addSite, calls.trySource])
    await expect(send(call, { ...draft(), reading })).rejects.toThrow('不能是文件夹');

  await send(calls.addFolder, { ...folder, name: 'daily' });
  await change('daily', { reading, province: '四川省' });
  expect(await sources.list()).toMatchObject([{ settings: { path, province: '四川省' } }]);
  await writeFile(join(path, 'a.csv'), '标题\n青禾路改造招标公告');
  expect(
    await send(calls.trySource, { name: 'daily', province: '四川省', reading: null }),
  ).toMatchObject({
    notices: [{ title: '青禾路改造招标公告', place: '四川省' }],
  });
});

const siteRules = (more: object) =>
  JSON.stringify({
    type: 'site',
    address: 'http://jy.test',
    lists: ['/'],
    list: { container: 'ul', row: 'li' },
    ...more,
  });

it.each([
  ['{', 'JSON'],
  ['{"type":"site"}', 'address'],
  ['null', 'type'],
  [siteRules({ nextPages: 'next.html' }), '“nextPages”须含有'],
  [siteRules({ maxPages: 0, colour: 1 }), '“maxPages”至少为 1；含有未知的设置“colour”'],
  [siteRules({ list: { container: 'ul[', row: 'li' } }), '“ul[”不是有效的 CSS 选择器'],
  [
    siteRules({ type: 'json', lists: [{}], rows: '', request: { path: '/{code}' } }),
    '用到了 {code}',
  ],
])('says what is wrong with the rules %s', async (reading, words) => {
  const { send, draft } = await start();
  const refusal = send(calls.addSite, { ...draft(), reading });
  await expect(refusal).rejects.toThrow(words);
  await expect(refusal).rejects.not.toThrow(/[a-z]+ [a-z]+ [a-z]+/i);
});

it("adds a province's open sites, and leaves those already added as they are", async () => {
  const { send, change, sources } = await start();
  const inProvince = async () =>
    (await send(calls.listKnownSites)).filter(({ province }) => province === '四川省');
  const sites = await inProvince();
  const names = sites.filter(({ state }) => state === 'absent').map(({ name }) => name);
  const closed = sites.find(({ state }) => state === 'closed');
  await expect(
    send(calls.addKnownSites, { names: [...names, closed.name], enabled: false }),
  ).rejects.toThrow(closed.name);
  expect(await sources.list()).toEqual([]);

  await send(calls.addKnownSites, { names: [names[0]], enabled: false });
  await change(names[0], { everyMinutes: 30 });
  await send(calls.addKnownSites, { names, enabled: false });
  expect(new Set((await inProvince()).map(({ state }) => state))).toEqual(
    new Set(['off', 'closed']),
  );
  expect(await send(calls.getSourceSettings, { name: names[0] })).toMatchObject({
    everyMinutes: 30,
  });
});
