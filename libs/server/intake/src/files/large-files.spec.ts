import { limits } from '../limits';
import { wordsOf } from '../problems/import-problems';
import { headerScore } from '../columns/column-plan';
import { readEntries } from './read-entries';

async function said(chunks: Iterable<string>, fileBytes?: number) {
  async function* bytes() {
    for (const chunk of chunks) yield Buffer.from(chunk);
  }
  const all = [];
  for await (const entry of readEntries(bytes(), (names) => headerScore(names, {}), fileBytes))
    all.push(
      'values' in entry ? entry.values.title : 'problem' in entry && wordsOf(entry.problem).en,
    );
  return all;
}

it.each(['PK\x03\x04', '<?xml version="1.0"?><Workbook>'])(
  'refuses a workbook that begins %j by its size, without reading on',
  async (start) => {
    function* chunks() {
      yield start.padEnd(2_000_000);
      throw new Error('read too far');
    }
    expect(await said(chunks(), limits.workbookBytes + 1)).toEqual([
      'the workbook is over the limit of 200 MB',
    ]);
  },
);

describe('a JSON object with several lists', () => {
  it('gives the rows of each, and not its facets', async () => {
    const lists = {
      facets: [{ name: '江苏' }, { name: '浙江' }, { name: '安徽' }],
      tenders: [{ title: '甲', date: '2026-03-01', budget: 5 }],
      awards: [{ title: '乙', date: '2026-03-02', winner: '一公司' }],
    };
    expect(await said([JSON.stringify(lists)])).toEqual(['甲', '乙']);
  });

  const long = JSON.stringify(Array(90).fill({ title: '甲', text: 'x'.repeat(100_000) })).slice(
    0,
    -1,
  );
  it.each([
    ['after', [`{"tenders":${long}`, '],"awards":[ {"title":"乙"}]}']],
    ['before', [`{"awards":[{"title":"乙"}],"tenders":${long}`, ']}']],
  ])('says so where one stands %s a list that has to be streamed', async (_, chunks) => {
    expect((await said(chunks)).at(-1)).toContain('several lists of rows');
  });
});
