import { getNotice, listInbox } from '@tw/contract';
import { getOwed, listSourceHealth, writeOffOwed } from '@tw/contract-intake';
import { createSubscription } from '@tw/contract-subscriptions';
import { createSubscriptions } from '@tw/server-subscriptions';
import { dayMs, describeChange, hourMs } from '@tw/vocabulary';
import { startCollectors } from '../testing';
import { nationalPlatform, plainPages } from '../testing/page-stand-ins';
import { pathOf, startStandIn } from '../testing/stand-ins';

async function start(family, settings = {}, now?) {
  const t = await startCollectors({ now });
  const site = await startStandIn(family);
  const { sources } = t.collectors;
  const save = (more) => sources.save('one', { ...site.settings, ...settings, ...more });
  await save({});
  await sources.setEnabled('one', true);
  return {
    ...t,
    site,
    sources,
    save,
    publish: (count, given = {}, backMs = 0) =>
      Array.from({ length: count }, () => site.publish(t.clock.now() - backMs, given)),
    collect: () => sources.collect('one'),
    state: async () => (await sources.list())[0],
    texts: async () => (await t.notices.matchablesAfter(0, 1000)).map(({ text }) => text),
  };
}

const withBody = (texts) => texts.filter((text) => text.includes('预算金额')).length;
const isPage = (path) => /\/20\d+\/\d+\.html$/.test(path);
const forPages = (reply) => (path) => (isPage(path) ? reply : undefined);

describe('a page that cannot be read', () => {
  it.each([
    ['a renamed body', '<html><body><div class="other">正文</div></body></html>'],
    ['an empty body', '<html><body><div class="content"> &nbsp;</div></body></html>'],
    ['a placeholder', '<html><body><div class="content">正在加载，请稍候</div></body></html>'],
    ['a missing page', { status: 404 }],
    ['an error', { status: 500 }],
  ])('stays owed after %s, under its title, and is filled in later', async (_, reply) => {
    const t = await start(plainPages);
    const editor = await t.addUser({ staffRoles: ['dataEditor'] });
    t.publish(4);
    t.site.override = forPages(reply);
    for (let run = 0; run < 7; run++) expect((await t.collect()).status).not.toBe('complete');
    expect(await t.texts()).toHaveLength(4);
    const [health] = (await t.call(listSourceHealth, {}, editor)).sources;
    expect(health).toMatchObject({ condition: 'troubled', owed: { pages: 4 } });
    const { pages } = await t.call(getOwed, { name: 'one' }, editor);
    expect(pages).toHaveLength(4);
    expect(health.fault.detail + pages[0].problem).not.toMatch(/[a-z]+ [a-z]+ /);

    t.site.override = () => undefined;
    expect(await t.collect()).toMatchObject({ status: 'complete', added: 0, updated: 4 });
    expect(withBody(await t.texts())).toBe(4);
    expect(await t.state()).toMatchObject({ condition: 'healthy', owed: { pages: 0 } });
  });

  it('stays owed where no selector names the body, and the site sends other words', async () => {
    const t = await start(plainPages, { detail: {} });
    t.publish(4);
    const words =
      '系统升级公告：为提升服务质量，本平台于今晚停机升级，期间暂停访问，给您带来不便，敬请谅解。';
    t.site.override = forPages(`<html><body><div>${words}</div></body></html>`);
    await t.collect();
    expect(await t.state()).toMatchObject({ condition: 'troubled', owed: { pages: 4 } });
    t.site.override = () => undefined;
    await t.collect();
    expect(withBody(await t.texts())).toBe(4);
  });

  it('shows as a gap where its row has no address, beside rows that have one', async () => {
    const t = await start(plainPages, { list: { container: 'ul', row: 'li' } });
    const [known] = t.publish(1);
    await t.collect();
    const rows = `<li><a href="javascript:show(7)">青川县云溪渡槽加固工程招标公告</a>2026-03-04</li>
      <li><a href="${pathOf(known)}">${known.title}</a>2026-03-04</li>`;
    t.site.override = (path) => (path.endsWith('list.html') ? `<ul>${rows}</ul>` : undefined);
    expect(await t.collect()).toMatchObject({ problems: [{ code: 'unlinked' }] });
    expect(await t.state()).toMatchObject({ condition: 'troubled', owed: { lists: 1 } });
  });

  it('costs a broken site few requests, while its lists are still read', async () => {
    const t = await start(plainPages);
    t.publish(22);
    t.site.state.bodyName = 'other';
    expect(await t.collect()).toMatchObject({ status: 'layout', added: 22 });
    expect(t.site.requests.filter(({ path }) => isPage(path))).toHaveLength(13);
    expect((await t.state()).nextRunAt).toBe(t.clock.now() + hourMs);
  });

  it('does not hold up the source where it alone is refused', async () => {
    const t = await start(plainPages);
    t.publish(3);
    t.site.override = (path) => (path.endsWith('/1.html') ? { status: 403 } : undefined);
    const statuses = [];
    for (let run = 0; run < 4; run++) statuses.push((await t.collect()).status);
    expect(statuses).toEqual(['throttled', 'throttled', 'throttled', 'incomplete']);
    expect(withBody(await t.texts())).toBe(2);
  });

  it('counts as withdrawn after three days, if other pages can be read', async () => {
    const t = await start(plainPages);
    t.publish(2);
    t.site.override = (path) => (path.endsWith('/1.html') ? { status: 404 } : undefined);
    expect(await t.collect()).toMatchObject({ status: 'incomplete' });
    t.clock.advance(4 * dayMs);
    t.publish(1);
    expect(await t.collect()).toMatchObject({ status: 'complete' });
  });

  it('keeps the link to its original meanwhile', async () => {
    const t = await start(nationalPlatform);
    t.publish(15);
    t.site.state.bodyName = 'other';
    expect(await t.collect()).toMatchObject({ status: 'layout', added: 15 });
    expect((await t.texts())[0]).toContain('https://jy.example/1');
    t.site.state.bodyName = 'content';
    await t.collect();
    expect(withBody(await t.texts())).toBe(15);
  });

  it('is found among those that an earlier version stored empty, whose fault still shows', async () => {
    const t = await start(plainPages);
    const editor = await t.addUser({ staffRoles: ['dataEditor'] });
    const { db } = t.platform;
    for (const { id, title } of t.publish(2)) {
      const url = `${t.site.address}/jyxx/002001/20260305/${id}.html`;
      await t.addNotices([{ title, url }]);
      await db
        .insertInto('intakeLinks')
        .values({ source: 'one', url, pass: 1, attempts: 5 })
        .execute();
    }
    const cursor = JSON.stringify({ pass: 8, previousStartedAt: t.clock.now(), place: null });
    const lastReason = 'a page has no .content';
    await db
      .updateTable('intakeSources')
      .set({ cursor, lastStatus: 'incomplete', lastReason })
      .execute();
    expect((await t.call(listSourceHealth, {}, editor)).sources).toMatchObject([
      { condition: 'troubled', fault: { detail: expect.stringContaining('升级前') } },
    ]);

    expect(await t.collect()).toMatchObject({ status: 'complete', added: 0, updated: 2 });
    expect(withBody(await t.texts())).toBe(2);
  });
});

describe('a list with more than it shows', () => {
  it('stays owed until more pages are allowed', async () => {
    const t = await start(plainPages, { maxPages: 2 });
    t.publish(1);
    await t.collect();
    t.publish(10);
    expect(await t.collect()).toMatchObject({ status: 'incomplete', added: 8 });
    t.publish(1);
    expect(await t.collect()).toMatchObject({ status: 'incomplete', added: 1 });
    await t.save({ maxPages: 5 });
    expect((await t.state()).condition).toBe('troubled');
    expect(await t.collect()).toMatchObject({ status: 'complete', added: 2 });
  });

  it('is owed where the site itself has no further page, until staff write it off', async () => {
    const t = await start(plainPages);
    const editor = await t.addUser({ staffRoles: ['dataEditor'] });
    t.publish(1);
    await t.collect();
    t.publish(6);
    t.site.override = (path) => (path.endsWith('002001/2.html') ? { status: 404 } : undefined);
    expect(await t.collect()).toMatchObject({ problems: [{ code: 'overflow' }] });
    await t.call(writeOffOwed, { name: 'one' }, editor);
    expect((await t.state()).condition).toBe('healthy');
    expect(await t.collect()).toMatchObject({ status: 'complete' });
  });

  it('is owed where the cities of a province do not hold all of it', async () => {
    const t = await start(nationalPlatform);
    t.publish(26, { code: '510100' });
    t.publish(25);
    t.publish(1, { code: 'no city' });
    expect(await t.collect()).toMatchObject({ added: 52, problems: [{ code: 'overflow' }] });
    t.clock.advance(3 * dayMs);
    await t.collect();
    expect(await t.collect()).toMatchObject({ problems: [{ code: 'overflow' }] });
  });
});

describe('a list with no date window', () => {
  const listPages = (t) =>
    t.site.requests.splice(0).filter(({ path }) => /002001\/\w+\.html$/.test(path));

  it('is read ten days back once a day, for a notice entered below known pages', async () => {
    const t = await start(plainPages, { rechecks: 0 });
    t.publish(8, {}, 20 * dayMs);
    t.publish(8);
    await t.collect();
    t.publish(1, {}, 6 * dayMs);
    t.clock.advance(dayMs);
    t.site.override = (path) => (path.endsWith('002001/2.html') ? '<html><body><ul>' : undefined);
    expect(await t.collect()).toMatchObject({ status: 'partial', added: 0 });
    t.site.override = () => undefined;
    listPages(t);
    expect(await t.collect()).toMatchObject({ status: 'complete', added: 1 });
    expect(listPages(t)).toHaveLength(4);
    await t.collect();
    expect(listPages(t)).toHaveLength(1);
  });

  it('yields a row whose link has another form, or owes it', async () => {
    const t = await start(plainPages);
    const [known] = t.publish(1);
    const showing = (href) => (path) =>
      path.endsWith('list.html')
        ? `<ul><li><a href="${href}">青川县云溪渡槽加固工程招标公告</a>2026-03-05</li>
            <li><a href="${pathOf(known)}">${known.title}</a>2026-03-05</li></ul>`
        : { '/show?id=7': '<div class="content">预算金额：70万元</div>' }[path];
    t.site.override = showing('/show?id=7');
    expect(await t.collect()).toMatchObject({ status: 'complete', added: 2 });
    t.site.override = showing('javascript:show(8)');
    expect(await t.collect()).toMatchObject({ problems: [{ code: 'unlinked' }] });
  });
});

describe("a list's own signs", () => {
  it('show a first page that has gone back, or is years old', async () => {
    const t = await start(plainPages);
    t.publish(4, {}, 700 * dayMs);
    expect(await t.collect()).toMatchObject({ added: 4, problems: [{ code: 'stale' }] });
    t.publish(4, {}, 5 * dayMs);
    t.publish(1);
    expect(await t.collect()).toMatchObject({ status: 'complete' });
    t.site.state.notices.pop();
    expect(await t.collect()).toMatchObject({ problems: [{ code: 'stale' }] });
  });

  it('allow for the Spring Festival, and for a column that is seldom used', async () => {
    const t = await start(plainPages, {}, '2026-02-14T10:00:00+08:00');
    t.publish(4);
    await t.collect();
    async function on(day) {
      t.clock.set(`2026-${day}T09:00:00+08:00`);
      return [(await t.collect()).status, (await t.state()).condition];
    }
    expect(await on('02-24')).toEqual(['complete', 'healthy']);
    expect(await on('02-27')).toEqual(['incomplete', 'quiet']);
    for (const back of [60, 45, 30, 10]) t.publish(1, {}, back * dayMs);
    t.site.state.notices.splice(0, 4);
    await t.sources.writeOff('one');
    expect((await t.collect()).status).toBe('complete');
  });

  it('show a site whose notices have all moved to another host', async () => {
    const t = await start(plainPages);
    const other = await startStandIn(plainPages);
    const rows = [1, 2, 3]
      .map(() => other.publish(t.clock.now()))
      .map(
        ({ id, title }) =>
          `<li><a href="${other.address}/jyxx/002001/20260305/${id}.html">${title}</a></li>`,
      );
    t.site.override = (path) =>
      path.endsWith('list.html')
        ? `<html><body><ul>${rows.join('')}</ul></body></html>`
        : undefined;
    expect(await t.collect()).toMatchObject({ added: 3, problems: [{ code: 'elsewhere' }] });
    expect(other.requests).toEqual([]);
  });

  it('show a day below the total that the site gives, or emptied', async () => {
    const t = await start(nationalPlatform);
    const [first, second] = t.publish(3);
    second.id = first.id;
    expect(await t.collect()).toMatchObject({
      problems: [{ code: 'belowTotal', params: { found: 2, total: 3 } }],
    });
    second.id = 2;
    expect(await t.collect()).toMatchObject({ status: 'complete', added: 1 });
    t.site.state.notices = [];
    expect(await t.collect()).toMatchObject({ problems: [{ code: 'emptied' }] });
  });

  it('show a day far below its weekday, and take what the site enters days later', async () => {
    const t = await start(nationalPlatform, { rechecks: 0 });
    t.publish(10);
    await t.collect();
    t.clock.advance(7 * dayMs);
    t.publish(2);
    expect(await t.collect()).toMatchObject({ status: 'complete' });
    t.clock.advance(dayMs);
    expect(await t.collect()).toMatchObject({
      problems: [{ code: 'thinDay', params: { day: '2026-03-12', found: 2, usual: 10 } }],
    });
    t.clock.advance(dayMs);
    await t.collect();
    t.clock.advance(dayMs);
    await t.collect();
    t.publish(8, {}, 3 * dayMs);
    t.clock.advance(dayMs);
    expect(await t.collect()).toMatchObject({ status: 'complete', added: 8 });
  });

  it('bring a run back to a day that stayed broken for a week', async () => {
    const t = await start(nationalPlatform);
    t.publish(2);
    t.site.override = (_, form) =>
      form.get('TIMEBEGIN') === '2026-03-05' ? '{"code":200}' : undefined;
    for (let day = 0; day < 7; day++, t.clock.advance(dayMs))
      expect((await t.collect()).status).not.toBe('complete');
    t.site.override = () => undefined;
    expect(await t.collect()).toMatchObject({ status: 'complete', added: 2 });
  });
});

describe('an open call', () => {
  const text = (day, more = '') =>
    `<p>招标人：青川县建设局</p><p>投标截止时间：2026年3月${day}日9时30分</p>${more}`;

  it('is fetched again, so that a silent edit is an amendment, and noise is none', async () => {
    const t = await start(plainPages, { quietHours: 1000 });
    await t.mount(createSubscriptions(t));
    const member = await t.addMember({ level: 'VIP会员' });
    await t.call(createSubscription, { name: '道路', query: { keywords: ['道路'] } }, member);
    async function pushed() {
      for (const job of ['match', 'deliver']) {
        await t.runJobs([`subscriptions.${job}`]);
        t.clock.advance(1000);
      }
      return (await t.call(listInbox, {}, member)).total;
    }
    const [call] = t.publish(1, { html: text(25, '<p>阅读次数：3</p>') });
    await t.collect();
    const foundAt = t.clock.now();
    expect(await pushed()).toBe(1);
    async function after(html) {
      call.html = html;
      t.clock.advance(dayMs);
      const { updated } = await t.collect();
      return [
        updated,
        (await t.call(getNotice, { id: 1 }, member)).latestChanges.map(describeChange),
      ];
    }
    expect(await after(text(25, '<p>阅读次数：<b>418</b></p>'))).toEqual([0, []]);
    expect(await after(text(25, '<p>在线 77 人</p>'))).toEqual([1, []]);
    expect(await pushed()).toBe(1);
    expect(await after(text(27))).toEqual([
      1,
      ['投标截止 由 2026-03-25 09:30 改为 2026-03-27 09:30'],
    ]);
    expect(await pushed()).toBe(2);
    await after(text(25));
    expect(await after(text(27))).toEqual([
      1,
      ['投标截止 由 2026-03-25 09:30 改为 2026-03-27 09:30'],
    ]);
    expect((await t.state()).lastNewAt).toBe(foundAt);
  });

  it('is fetched in its turn, within the bound, and not after it has closed', async () => {
    const t = await start(plainPages, { rechecks: 2 });
    t.publish(3, { html: text(9) });
    t.publish(1, { title: '白鹭湖泵站工程中标公告' });
    async function fetchedAfter(ms) {
      t.clock.advance(ms);
      t.site.requests.length = 0;
      await t.collect();
      return t.site.requests.filter(({ path }) => isPage(path)).length;
    }
    const counts = [];
    for (const ms of [0, hourMs, dayMs, hourMs, hourMs, 5 * dayMs])
      counts.push(await fetchedAfter(ms));
    expect(counts).toEqual([4, 0, 2, 1, 0, 0]);
  });
});
