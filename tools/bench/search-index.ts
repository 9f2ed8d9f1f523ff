// Indexing speed, size and search time of the embedded index.
// Usage: COUNT FILE…  (the notices of the files are repeated, under new dates, until there are COUNT)
import { minuteMs, noticeQuery, searchFacets, type NoticeQueryInput } from '@tw/contract';
import { openEmbeddedIndex } from '@tw/server-search';
import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cpuSeconds, readMatchables } from './matchables';

const queries: Record<string, NoticeQueryInput> = {
  'no condition': {},
  'rare word': { keywords: ['电梯'] },
  'one character': { keywords: ['标'] },
  'common phrase': { keywords: ['政府采购'] },
  'code of common pairs': { keywords: ['ZB2019-030'] },
  'any of five, one excluded': {
    anyWords: ['道路', '桥梁', '管网', '绿化', '照明'],
    notWords: ['监理'],
  },
  'word and filters': {
    keywords: ['施工'],
    regions: ['江苏省', '浙江省'],
    kinds: ['tender'],
    minAmountFen: 1e8,
  },
  'ignored phrases': { keywords: ['市政'], ignoredPhrases: ['市政府', '市政务'] },
};
const batchSize = 2000;
const repeats = 10;

const count = Number(process.argv[2]);
if (!(count > 0)) throw new Error('The first argument is the number of notices to index.');
const notices = readMatchables(process.argv.slice(3));
const dataDir = mkdtempSync(join(tmpdir(), 'search-bench-'));
const index = openEmbeddedIndex(dataDir);
const now = Date.now();

async function fill() {
  for (let done = 0; done < count; done += batchSize) {
    const put = Array.from({ length: Math.min(batchSize, count - done) }, (_, at) => {
      const id = done + at + 1;
      return {
        ...(notices[id % notices.length] ?? notices[0]),
        id,
        publishedAt: now - (count - id) * minuteMs,
      };
    });
    await index.write({ version: await index.takeVersion(), put, remove: [] });
  }
}

/** What one page of results asks of the index: the first 20, the exact total and every facet. */
async function page(input: NoticeQueryInput) {
  const selection = { query: noticeQuery.parse(input), now };
  return (await index.search(selection, { sort: 'date', limit: 20, facets: searchFacets })).total;
}

const ms = (seconds: number) => Number((seconds * 1000).toFixed(1));

try {
  const [, writeSeconds] = await cpuSeconds(fill);
  const [, loadSeconds] = await cpuSeconds(() => page({ collection: 'approval' }));
  const bytes = readdirSync(dataDir).reduce(
    (sum, file) => sum + statSync(join(dataDir, file)).size,
    0,
  );
  console.table({
    notices: count,
    'indexed a CPU second': Math.round(count / writeSeconds),
    'size, MB': Math.round(bytes / 1e6),
    'loading the arrays, CPU ms': ms(loadSeconds),
  });

  const rows: Record<string, object> = {};
  for (const [name, input] of Object.entries(queries)) {
    const [total, first] = await cpuSeconds(() => page(input));
    const [, again] = await cpuSeconds(async () => {
      for (let run = 0; run < repeats; run++) await page(input);
    });
    rows[name] = { total, 'first, CPU ms': ms(first), 'again, CPU ms': ms(again / repeats) };
  }
  console.table(rows);
} finally {
  await index.close();
  rmSync(dataDir, { recursive: true });
}
