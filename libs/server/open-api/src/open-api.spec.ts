import { setTimeout as sleep } from 'node:timers/promises';
import { acceptInvitation, getNotice, muteProject, searchNotices } from '@tw/contract';
import {
  createApiKey,
  getApiUsage,
  listApiKeys,
  openFeed,
  openGetNotice,
  openGetOrganisation,
  openGetProject,
  openSearch,
  revokeApiKey,
} from '@tw/contract-open-api';
import { createInsight } from '@tw/server-insight';
import { startSearch } from '@tw/server-search/testing';
import { dayMs } from '@tw/vocabulary';
import { createOpenApi } from './open-api';

const level = '至尊会员';
const quota = 12;
let t, openApi, tender, award;

async function keyOf(member) {
  const { id, secret } = await t.call(createApiKey, { name: '同步' }, member);
  return { id, token: secret, member };
}
const newKey = async (options = {}) => keyOf(await t.addMember({ level, ...options }));
const codeFor = async (key) => (await t.reply(openFeed, { cursor: 'now' }, key)).code;
const recordFeed = () => t.runJobs(['open-api.feed']);

beforeAll(async () => {
  t = await startSearch({ env: { OPEN_API_CALLS_PER_DAY: String(quota) } });
  const columns = { projectNo: 'YC-2026-0417', buyer: '砚川市水务局' };
  [tender, award] = await t.addSearchable([
    {
      title: '砚川泵站改造工程招标公告',
      text: '更换水泵三台。',
      publishedAt: t.clock.now() - 20 * dayMs,
      columns,
    },
    { title: '砚川泵站改造工程中标公告', columns },
  ]);
  const insight = await t.mount(createInsight(t));
  openApi = await t.mount(createOpenApi({ ...t, insight }));
  t.useGate({ viewerOfKey: openApi.viewerOfKey });
});

describe('a key', () => {
  it('is shown once, and is in neither the store nor the log', async () => {
    const key = await newKey();
    expect(await codeFor(key)).toBe('200');
    const listed = await t.call(listApiKeys, {}, key.member);
    expect(listed).toMatchObject([{ prefix: key.token.slice(0, 10), lastUsedAt: t.clock.now() }]);
    const stored = await t.platform.db.selectFrom('apiKeys').selectAll().execute();
    expect(JSON.stringify([listed, stored, t.logLines])).not.toContain(key.token.slice(10));
  });

  it('ends the moment that its owner resets the password', async () => {
    const key = await newKey();
    const ticket = (await t.identity.invite('alpha', key.member.phone)).ticket;
    await t.call(acceptInvitation, { ticket, password: 'another one', termsVersion: 1 });
    expect(await codeFor(key)).toBe('401');
  });

  it('opens the open API of its own brand and nothing else', async () => {
    const key = await newKey();
    expect((await t.reply(searchNotices, {}, key)).code).toBe('401');
    expect((await t.reply(createApiKey, { name: '再一个' }, key)).code).toBe('401');
    expect(await codeFor({ ...key, brand: 'beta' })).toBe('401');
    expect(await codeFor(key.member)).toBe('401');
  });

  it('is revoked at once, by its owner alone', async () => {
    const key = await newKey();
    expect((await t.reply(revokeApiKey, { id: key.id }, await t.addMember())).code).toBe('404');
    expect(await codeFor(key)).toBe('200');
    await t.call(revokeApiKey, { id: key.id }, key.member);
    expect(await codeFor(key)).toBe('401');
  });

  it('is one of five at most, however many are asked for at once', async () => {
    const member = await t.addMember({ level });
    const asked = Array.from({ length: 7 }, () => t.reply(createApiKey, { name: '甲' }, member));
    expect((await Promise.all(asked)).filter(({ code }) => code === '409')).toHaveLength(2);
  });

  it('stops with the level, and can still be revoked', async () => {
    const key = await newKey({ days: 1 });
    t.clock.advance(3 * dayMs);
    expect(await t.reply(openFeed, {}, key)).toMatchObject({
      code: '430',
      data: { lacking: 'api' },
    });
    expect((await t.reply(revokeApiKey, { id: key.id }, key.member)).code).toBe('200');
  });

  it('stops while the account is frozen', async () => {
    const key = await newKey();
    await t.identity.setStatus(key.member.userId, 'frozen');
    expect(await codeFor(key)).toBe('401');
  });

  it('is erased with the account, as is its usage', async () => {
    const key = await newKey();
    const { userId } = key.member;
    await codeFor(key);
    expect(await openApi.personalData(userId)).toMatchObject({
      keys: [{ name: '同步' }],
      callsByDay: [{ calls: 1 }],
    });
    await t.identity.closeAccount(userId);
    await t.runJobs(['open-api.erase']);
    expect(await openApi.personalData(userId)).toEqual({ keys: [], callsByDay: [] });
  });
});

it("shares one exact quota among an account's keys, until midnight in Shanghai", async () => {
  t.clock.set('2026-03-20T23:59:00+08:00');
  const main = await newKey();
  const sub = await keyOf(await t.addMember({ mainAccountId: main.member.userId }));
  const codes = await Promise.all(
    Array.from({ length: quota + 4 }, (_, index) => codeFor(index % 2 ? main : sub)),
  );
  expect(codes.filter((code) => code === '200')).toHaveLength(quota);
  expect(await t.reply(openSearch, {}, main)).toMatchObject({
    status: 429,
    headers: { 'retry-after': '60', 'x-quota-remaining': '0' },
  });

  t.clock.advance(60_000);
  expect((await t.reply(openSearch, {}, sub)).headers['x-quota-remaining']).toBe('11');
  expect(await t.call(getApiUsage, {}, main.member)).toEqual({
    limit: quota,
    usedToday: 1,
    days: [
      { day: '2026-03-21', calls: 1 },
      { day: '2026-03-20', calls: quota },
    ],
  });
});

describe('a look-up', () => {
  it('pages a search, unmoved by new notices and by mutes', async () => {
    const key = await newKey();
    await t.call(muteProject, { id: tender, muted: true }, key.member);
    const query = { keywords: ['泵站'], size: 1 };
    const first = await t.call(openSearch, query, key);
    await t.addSearchable([{ title: '槿垣泵站招标公告', publishedAt: t.clock.now() - 90 * dayMs }]);
    const second = await t.call(openSearch, { ...query, after: first.next }, key);
    expect([first, second]).toMatchObject([
      { total: 2, items: [{ id: award }] },
      { total: 2, items: [{ id: tender }], next: null },
    ]);
  });

  it.each([
    [openSearch, { keyword: ['泵站'] }, 'keyword'],
    [openSearch, { minAmountFen: 2, maxAmountFen: 1 }, '最低金额'],
    [openSearch, { publishedFrom: '2026-03-02', publishedTo: '2026-03-01' }, '开始日期'],
    [openGetOrganisation, {}, 'name'],
    [openFeed, { cursor: 'x' }, 'cursor'],
    [openFeed, { cursor: '999999' }, '从头同步'],
    [openGetNotice, { id: 999_999 }, '不存在'],
    [openGetProject, { id: 999_999 }, '不存在'],
  ])('names the fault in bad input (%#)', async (call, input, named) => {
    expect((await t.reply(call, input, await newKey())).message).toContain(named);
  });

  it('gives a notice without marking it read, its project and its buyer', async () => {
    const key = await newKey();
    const { body, projectId, buyer } = await t.call(openGetNotice, { id: tender }, key);
    expect(body.text).toContain('更换水泵三台');
    expect((await t.notices.summaries([tender], key.member.viewer))[0].read).toBe(false);
    expect((await t.call(getNotice, { id: tender }, key.member)).read).toBe(true);

    expect(await t.call(openGetProject, { id: projectId }, key)).toMatchObject({
      notices: [{ id: tender }, { id: award }],
    });
    expect(await t.call(openGetOrganisation, { name: buyer }, key)).toMatchObject({
      name: '砚川市水务局',
      notices: 2,
    });
  });

  it('withholds from every call a notice that the level does not reach', async () => {
    const key = await newKey();
    await recordFeed();
    const { cursor } = await t.call(openFeed, { cursor: 'now' }, key);
    const [id] = await t.addSearchable([
      { title: '陈年码头招标公告', publishedAt: t.clock.now() - 400 * dayMs },
    ]);
    await recordFeed();
    t.useGate({
      async viewerOfKey(secret, brand) {
        const viewer = await openApi.viewerOfKey(secret, brand);
        return { ...viewer, rights: { ...viewer.rights, historyDays: 365 } };
      },
    });
    const replies = [
      await t.reply(openSearch, { keywords: ['陈年'] }, key),
      await t.reply(openGetNotice, { id }, key),
      await t.reply(openGetProject, { id }, key),
      await t.reply(openFeed, { cursor }, key),
    ];
    t.useGate({ viewerOfKey: openApi.viewerOfKey });
    expect(replies).toMatchObject([
      { data: { total: 0, items: [] } },
      { code: '430' },
      { code: '404' },
      { data: { items: [{ id, notice: null }] } },
    ]);
  });
});

describe('the feed', () => {
  it('begins with the notices that were stored before it existed', async () => {
    expect(await t.call(openFeed, { size: 2 }, await newKey())).toMatchObject({
      items: [{ id: tender }, { id: award }],
      more: true,
    });
  });

  it('keeps a copy exact through additions, changes and removals between pages', async () => {
    const key = await newKey();
    await recordFeed();
    let { cursor } = await t.call(openFeed, { cursor: 'now' }, key);
    const copy = new Map();
    async function pull() {
      await recordFeed();
      const page = await t.call(openFeed, { cursor, size: 2 }, key);
      for (const { id, notice } of page.items) {
        if (notice) copy.set(id, notice.title);
        else copy.delete(id);
      }
      cursor = page.cursor;
      return page.more;
    }

    const url = 'https://notices.example/bridge';
    const doomed = await t.addBatch([{ title: '误发的绿化工程招标公告' }]);
    const [bridge, school] = await t.addNotices([
      { url, title: '青禾桥招标公告' },
      { title: '云栖小学招标公告' },
    ]);
    expect(await pull()).toBe(true);
    expect([...copy.keys()]).toEqual([doomed.ids[0], bridge]);

    await t.addNotices([{ url, title: '青禾大桥招标公告' }]);
    await t.notices.batches.undo(doomed.batchId);
    expect([await pull(), await pull()]).toEqual([true, false]);
    expect(Object.fromEntries(copy)).toEqual({
      [bridge]: '青禾大桥招标公告',
      [school]: '云栖小学招标公告',
    });
    expect(await t.call(openFeed, { cursor }, key)).toEqual({ items: [], cursor, more: false });
  });

  it('does not pass a change that commits late', async () => {
    const key = await newKey();
    const { cursor } = await t.call(openFeed, { cursor: 'now' }, key);
    const job = openApi.jobs.find(({ name }) => name === 'open-api.feed');
    const record = (id) => job.run({ added: [], changed: [id], removed: [] });

    let written;
    const slowHasWritten = new Promise((resolve) => (written = resolve));
    const slow = t.platform.transaction(async () => {
      await record(tender);
      written();
      await sleep(300);
    });
    await slowHasWritten;
    await record(award);
    const early = await t.call(openFeed, { cursor }, key);
    await slow;
    const late = await t.call(openFeed, { cursor: early.cursor }, key);
    expect([...early.items, ...late.items].map(({ id }) => id)).toEqual([tender, award]);
  });
});
