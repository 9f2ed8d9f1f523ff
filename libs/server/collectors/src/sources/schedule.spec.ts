import { hourMs } from '@tw/vocabulary';
import { startCollectors } from '../testing';
import { plainPages } from '../testing/page-stand-ins';
import { startStandIn } from '../testing/stand-ins';

async function start(wait?) {
  const t = await startCollectors({ wait });
  const { sources } = t.collectors;
  async function add(name, settings = {}, given?) {
    const site = given ?? (await startStandIn(plainPages));
    site.publish(t.clock.now(), { title: `${name}号道路工程招标公告` });
    await sources.save(name, { ...site.settings, ...settings });
    await sources.setEnabled(name, true);
    return site;
  }
  return { ...t, sources, add, runDue: () => t.runJobs(['intake.collect-sites']) };
}

it('goes on with other sites, turn after turn, while one is slow', async () => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const t = await start((ms) => (ms === 600_000 ? held : undefined));
  await t.add('slow', { delaySeconds: 600 });
  const quick = await t.add('quick');
  await t.add('later');
  await t.platform.db
    .updateTable('intakeSources')
    .where('name', '=', 'later')
    .set({ nextRunAt: t.clock.now() + 1000 })
    .execute();
  quick.override = () => void t.clock.advance(1000);

  const ended = t.runDue();
  const statuses = async () => (await t.sources.list()).map(({ lastStatus }) => lastStatus);
  while ((await statuses())[0] === null) await new Promise(setImmediate);
  expect(await statuses()).toEqual(['complete', 'complete', null]);
  release();
  await ended;
  expect(await statuses()).toEqual(['complete', 'complete', 'complete']);
});

it('keeps one pace for the sources of a host, and one pause when it throttles', async () => {
  const t = await start();
  const site = await t.add('one');
  await t.add('two', {}, site);
  await Promise.all([t.sources.collect('one'), t.sources.collect('two')]);
  const paths = site.requests.map(({ path }) => path);
  expect(paths.slice(0, paths.length / 2)).toEqual(paths.slice(paths.length / 2));
  expect(t.waits).toEqual(paths.slice(1).map(() => 3000));

  site.override = () => ({ status: 429 });
  site.requests.length = 0;
  t.clock.advance(hourMs);
  await t.runDue();
  expect(site.requests).toHaveLength(1);
  const due = (await t.sources.list()).map(({ nextRunAt }) => nextRunAt - t.clock.now());
  expect(due).toEqual([2 * hourMs, 2 * hourMs]);
});
