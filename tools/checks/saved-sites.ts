// Usage: saved-sites.ts FOLDER
// Serves each saved reply of a real site locally, collects it, and checks what is stored.
import assert from 'node:assert/strict';
import { detectSource, printedDetection } from '@tw/server-collectors';
import { startLocalSite } from '@tw/server-collectors/testing';
import { cleanUp } from '@tw/server-platform/testing';
import { detectedLists, lists, pages, refusedPages } from './saved-sites/expected';
import { collectCopy, presetNamed, savedIn, someNotice } from './saved-sites/serving';

const saved = savedIn(process.argv[2] ?? '');
const checked = new Set<string>();

async function check(file: string, work: () => Promise<void>) {
  checked.add(file);
  try {
    await work();
  } catch (error) {
    process.exitCode = 1;
    console.log(`${file}: ${(error as Error).message}`);
  }
}

/** Every address in the page is turned to the local copy, so that no link leads to a real site. */
async function detect(file: string) {
  const site = await startLocalSite((path): string | undefined =>
    path === '/list'
      ? saved(file).replace(/(https?:)?\/\/[\w-]+(\.[\w-]+)+(:\d+)?/g, site.address)
      : undefined,
  );
  const needs = { now: Date.now, wait: () => Promise.resolve() };
  return printedDetection(await detectSource(`${site.address}/list`, needs));
}

const squeezed = (text: string) => text.replace(/<\/?(em|font)[^<>]*>|\s/g, '');

async function checkList({
  file,
  preset,
  day,
  since = day,
  path,
  budgets = 0,
  ...due
}: (typeof lists)[number]) {
  const settings = presetNamed(preset);
  const rows = Object.values(due.kinds).reduce((sum, count) => sum + count, 0);
  // Some replies were cut to a few rows when they were saved.
  const list =
    settings.type === 'ggzy'
      ? saved(file).replace(/"total": ?1000/, `"total":${rows}`)
      : saved(file);
  const size = settings.type === 'json' && { pageSize: rows };
  const { run, notices } = await collectCopy(
    { ...settings, ...size },
    { day, list, notice: someNotice },
  );
  assert.doesNotMatch(JSON.stringify(run), /"unlinked"/);

  const days = notices.map(({ publishedAt }) => publishedAt?.slice(0, 10)).sort();
  const kinds: Record<string, number> = {};
  for (const { kind } of notices) kinds[kind] = (kinds[kind] ?? 0) + 1;
  assert.deepEqual(
    {
      kinds,
      days: [days[0], days.at(-1)],
      cities: notices.filter(({ city }) => city).length,
      budgets: notices.reduce((sum, { budgetYuan }) => sum + (budgetYuan ?? 0), 0),
    },
    { ...due, days: [since, day], budgets },
  );
  for (const notice of notices) {
    assert.match(notice.path ?? '', path);
    assert(squeezed(list).includes(squeezed(notice.title)), `${notice.title} is not in the list`);
    if (settings.province) assert.equal(notice.province, settings.province);
  }
}

async function checkPage([file, preset, least, facts]: (typeof pages)[number]) {
  const { detail, province, city } = preset ? presetNamed(preset) : ({} as Record<string, unknown>);
  const site = {
    type: 'site',
    label: '样本',
    address: '',
    lists: ['/'],
    list: { container: 'ul', row: 'li' },
  };
  const list = '<ul><li><a href="/notice.html">某项目</a></li></ul>';
  const {
    notices: [notice],
  } = await collectCopy(
    { ...site, detail, province, city },
    { day: '2026-12-01', list, notice: () => saved(file) },
  );
  assert(
    notice && notice.text.length >= least,
    `its text has ${notice?.text.length ?? 0} characters`,
  );
  assert.doesNotMatch(notice.text, /版权所有|ICP备|function ?\(/);
  assert.deepEqual({ ...notice, ...facts }, notice);
}

async function main() {
  for (const list of lists) await check(list.file, () => checkList(list));
  for (const page of pages) await check(page[0], () => checkPage(page));

  await check('hangzhou-ggzy/detail.json', async () => {
    const own = saved('hangzhou-ggzy/detail.json');
    const { sourceId } = (JSON.parse(own) as { data: { sourceId: string } }).data;
    const { notices } = await collectCopy(presetNamed('hangzhou'), {
      day: '2026-01-16',
      list: saved('hangzhou-ggzy/list.json'),
      notice: (path) => (path.endsWith(`find?id=${sourceId}`) ? own : someNotice(path)),
    });
    const notice = notices.find(({ path }) => path?.endsWith(sourceId));
    assert.equal(notice?.deadline?.slice(0, 10), '2026-02-06');
  });

  for (const [file, count] of Object.entries(detectedLists))
    await check(file, async () => {
      const { rows } = await detect(file);
      const dated = rows.filter(({ title, publishedAt }) => title.length >= 10 && publishedAt);
      assert.deepEqual([rows.length, new Set(dated.map(({ url }) => url)).size], [count, count]);
    });

  for (const [file] of pages)
    await check(file, async () => assert.deepEqual((await detect(file)).rows, []));

  for (const [file, reason, status] of refusedPages)
    await check(file, async () => {
      assert.match((await detect(file)).reason ?? '', reason);
      for (const preset of ['jiangsu', 'huzhou-firms']) {
        const copy = { day: '2026-12-01', list: saved(file), notice: someNotice };
        const { run, notices } = await collectCopy(presetNamed(preset), copy);
        assert.deepEqual([run.status, notices.length], [status, 0]);
      }
    });

  const files = saved('SOURCES.tsv')
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split('\t')[0] ?? '');
  const unchecked = files.filter((file) => !checked.has(file));
  console.log(
    `${checked.size} saved replies were checked. Not checked: ${unchecked.join(', ') || 'none'}.`,
  );
}

void main().finally(cleanUp);
