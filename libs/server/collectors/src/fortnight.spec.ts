import { listInbox } from '@tw/contract';
import { listProvinceCoverage } from '@tw/contract-intake';
import { dayMs, hourMs, minuteMs, shanghaiDay } from '@tw/vocabulary';
import { startCollectors } from './testing';
import { nationalPlatform, plainPages } from './testing/page-stand-ins';
import { standInFamilies, startStandIn } from './testing/stand-ins';

const turns = 28;
const turnMs = 12 * hourMs;
const families = {
  ...Object.fromEntries(standInFamilies.map((name) => [name, name])),
  plainPages,
  nationalPlatform,
};

const mishaps = {
  throttling: (site, isOn) => (site.override = () => (isOn ? { status: 429 } : undefined)),
  outage: (site, isOn) => (site.override = () => (isOn ? { status: 502 } : undefined)),
  layout: (site, isOn) => (site.state.bodyName = isOn ? 'redesigned' : 'content'),
};

const closing = (day) => `投标截止时间：2026年4月${day}日9时30分`;

// Qingming falls in these two weeks.
it('stores every notice of a troubled fortnight once with its body, or shows it as owed', async () => {
  let seed = Number(process.env.SEED ?? 18);
  const pick = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const t = await startCollectors({ now: '2026-03-30T09:00:00+08:00' });
  const { sources } = t.collectors;
  const editor = await t.addUser({ staffRoles: ['dataEditor'] });
  const member = await t.addMember();

  const sites = [];
  for (const [label, family] of Object.entries(families)) {
    const site = await startStandIn(family);
    const name = label.toLowerCase();
    const paging = typeof family === 'string' && { pageSize: 4 };
    // With a body's element named, its renaming is a changed layout.
    const detail = /epoint|yzb/.test(name) && { detail: { body: '.content' } };
    await sources.save(name, { ...site.settings, ...paging, ...detail, label, everyMinutes: 700 });
    await sources.setEnabled(name, true);
    // Each mishap lasts a day, and they come in any order, with time to recover after the last.
    const order = Object.values(mishaps);
    const plan = [2, 8, 17].map((turn) => [turn + pick(3), order.splice(pick(order.length), 1)[0]]);
    sites.push(Object.assign(site, { name, label, plan, edited: [] }));
  }

  let published = 0;
  function publish(site, given = {}) {
    const title = `青川县第${++published}号${site.label}道路工程招标公告`;
    const notice = site.publish(t.clock.now() - minuteMs, { title, ...given });
    // Half of the calls close within days, and the others are open to the end.
    const day = published % 2 ? 28 : Number(shanghaiDay(t.clock.now() + 3 * dayMs).slice(8));
    notice.html += `<p>${closing(day)}</p><p>浏览次数：1</p>`;
  }

  async function stored() {
    const all = await t.notices.matchablesAfter(0, 10_000);
    return (notice) => all.filter(({ title }) => title === notice.title);
  }
  const hasBody = (copies) => copies.length === 1 && copies[0].text.includes('预算金额');

  const figures = { failingTurns: 0, wellWhileFailing: [] };
  for (let turn = 0; turn < turns; turn++) {
    const isHoliday = /04-0[456]/.test(shanghaiDay(t.clock.now()));
    for (const site of sites) {
      for (const [start, mishap] of site.plan)
        if (turn === start || turn === start + 2) mishap(site, turn === start);
      if (!isHoliday && (turn % 2 === 0 || pick(3) === 0)) publish(site);
      if (turn === 23 && site.label === 'nationalPlatform')
        for (let count = 0; count < 52; count++)
          publish(site, { code: count % 2 ? '510100' : '510800' });
      if (turn === 23 && site.label === 'plainPages')
        for (let count = 0; count < 26; count++) publish(site);
      for (const notice of site.state.notices)
        notice.html = notice.html.replace(/浏览次数：\d+/, `浏览次数：${turn * 7 + pick(7)}`);
      if (turn === 7 || turn === 22) {
        const notice = site.state.notices.find(({ html }) => html.includes(closing(28)));
        notice.html = notice.html.replace(closing(28), closing(30));
        site.edited.push(notice);
      }
    }

    await t.runJobs(['intake.collect-sites']);
    await t.runJobs(['intake.watch-health']);
    const copiesOf = await stored();
    const states = await sources.list();
    const shown = (await t.call(listProvinceCoverage, {}, member)).flatMap((one) => one.sources);
    for (const site of sites.filter(({ state }) => !state.notices.map(copiesOf).every(hasBody))) {
      figures.failingTurns++;
      const toStaff = states.find(({ name }) => name === site.name).condition;
      const toMembers = shown.find(({ label }) => label === site.label).state;
      if (['healthy', 'starting'].includes(toStaff) || toMembers !== 'late')
        figures.wellWhileFailing.push(`${site.label} in turn ${turn}`);
    }
    if (turn < turns - 1) t.clock.advance(turnMs);
  }

  const copiesOf = await stored();
  const missing = sites.flatMap(({ label, state }) =>
    state.notices.filter((notice) => !hasBody(copiesOf(notice))).map(() => label),
  );
  const unwell = (await sources.list()).filter(({ condition }) => condition !== 'healthy');
  const alerts = (await t.call(listInbox, { size: 100 }, editor)).items.map(({ title }) => title);
  if (process.env.SEED)
    console.log({
      ...figures,
      published,
      missing,
      alerts,
      requests: sites.map(({ requests }) => requests.length),
    });

  expect(figures.failingTurns).toBeGreaterThan(sites.length * 3);
  expect(figures.wellWhileFailing).toEqual([]);
  // The plain list shows 24 rows, and cannot be divided as the national platform's is.
  expect(new Set(missing)).toEqual(new Set(['plainPages']));
  expect(unwell).toMatchObject([{ name: 'plainpages', owed: { pages: 0, lists: 1 } }]);
  expect(await t.notices.count()).toBe(published - missing.length);

  for (const site of sites) {
    const isAmended = (notice) =>
      copiesOf(notice)[0]?.deadline === Date.parse('2026-04-30T09:30+08:00');
    expect(site.state.notices.filter(isAmended)).toEqual(site.edited);
    const [newest] = alerts.filter((title) => title.includes(site.label));
    expect(newest ?? '已恢复正常').toContain(
      site.label === 'plainPages' ? '未能读到' : '已恢复正常',
    );
  }
}, 300_000);
