import { matchable, queryOf, sampleNow as now } from '@tw/matching/testing';
import { randomUUID } from 'node:crypto';
import { pino } from 'pino';
import { describeNoticeIndex } from '../testing/index-contract';
import { openOpenSearchIndex } from './opensearch-index';

const log = pino({ level: 'silent' });
const url = process.env.TEST_OPENSEARCH_URL;
const everything = { query: queryOf(), now };

it('is chosen by OPENSEARCH_URL alone, and names a wrong setting without echoing it', () => {
  expect(openOpenSearchIndex({ env: { OPENSEARCH_SHARDS: '2' }, log })).toBeUndefined();
  expect(() => openOpenSearchIndex({ env: { OPENSEARCH_URL: 'admin:secret@node' }, log })).toThrow(
    'A setting is wrong (OPENSEARCH_URL.0: must begin with http:// or https://).',
  );
});

(url ? describe : describe.skip)('on TEST_OPENSEARCH_URL', () => {
  jest.setTimeout(120_000);
  let name: string;
  const open = (env = {}) =>
    openOpenSearchIndex({ env: { OPENSEARCH_URL: url, OPENSEARCH_INDEX: name, ...env }, log })!;
  const deleteIndices = () => fetch(`${url}/${name}.*`, { method: 'DELETE' });
  const settingsOf = async (indices: string) =>
    Object.values((await (await fetch(`${url}/${indices}/_settings`)).json()) as object);
  const changes = async (index: ReturnType<typeof open>, count: number) => ({
    version: await index.takeVersion(),
    put: Array.from({ length: count }, (_, at) => matchable({ id: at + 1, title: '路' })),
    remove: [],
  });

  beforeEach(() => void (name = `test-${randomUUID()}`));
  afterEach(deleteIndices);

  describeNoticeIndex(async () => [open(), open()]);

  it('takes new shards and replicas in a rebuild, and scans past the window of one request', async () => {
    const index = open({ OPENSEARCH_SHARDS: '2', OPENSEARCH_REPLICAS: '1' });
    await open().size();
    await index.rebuild(async (write) => write(await changes(index, 10_050)));
    expect(await settingsOf(`${name}.*,-${name}.versions`)).toMatchObject([
      { settings: { index: { number_of_shards: '2', number_of_replicas: '1' } } },
    ]);
    const { ids } = await index.search(everything, { sort: 'date', limit: Infinity });
    expect(ids).toEqual(Array.from({ length: 10_050 }, (_, at) => 10_050 - at));
  });

  it("asks for fewer words where a query passes the cluster's limit on clauses", async () => {
    const index = open();
    await index.write(await changes(index, 1));
    const ignoredPhrases = Array.from({ length: 100 }, (_, at) => `青禾路第${at}号`);
    const query = queryOf({ keywords: ['路', '号'], ignoredPhrases });
    await expect(index.search({ query, now }, { sort: 'date', limit: 1 })).rejects.toMatchObject({
      code: '400',
      message: '关键词和忽略的词组过多，请减少后再试',
    });
  });

  it('keeps the live index when a rebuild fails or is overtaken', async () => {
    const index = open();
    await index.write(await changes(index, 2));
    await expect(index.rebuild(() => Promise.reject(new Error('cut off')))).rejects.toThrow(
      'cut off',
    );
    expect([await index.size(), await settingsOf(`${name}.next*`)]).toEqual([2, []]);

    const overtaking = () => index.rebuild(async (write) => write(await changes(index, 3)));
    await expect(index.rebuild(overtaking)).rejects.toThrow('A later "reindex"');
    expect(await index.size()).toBe(3);
  });

  it('starts again, with higher versions, on a cluster that has lost its data', async () => {
    const index = open();
    const before = await changes(index, 2);
    await index.write(before);
    await deleteIndices();
    const after = await changes(index, 1);
    await index.write(after);
    expect(after.version).toBeGreaterThan(before.version);
    expect((await index.search(everything, { sort: 'date', limit: 9 })).ids).toEqual([1]);
  });
});
