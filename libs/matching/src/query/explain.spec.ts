import type { NoticeQueryInput } from '@tw/vocabulary';
import { matchable, queryOf, sampleNow } from '../testing';
import { explain } from './explain';
import type { Matchable } from './matchable';

const matches = (query: NoticeQueryInput, notice: Partial<Matchable>) =>
  explain(queryOf(query), matchable(notice), sampleNow).matched;

describe('words', () => {
  it.each([
    ['监理', '道路监 理招标'],
    ['标', '招标'],
    ['110kV', '１１０ＫＶ变电站'],
    ['zb2019-012', '编号 ZB2019－012'],
    ['C++', 'c++ 培训'],
    ['"', '“甲”"乙"'],
    ['100%', '合格率100%'],
    ['NOT', 'notice'],
    ['m2', '300㎡'],
  ])('finds %s in %s', (word, text) => {
    expect(matches({ keywords: [word] }, { text })).toBe(true);
  });

  it('gives * and % no meaning', () => {
    expect(matches({ anyWords: ['招*', '%'] }, { title: '招标' })).toBe(false);
  });

  it('never matches across the end of the title', () => {
    expect(matches({ keywords: ['市政'] }, { title: '青禾市', text: '政府采购' })).toBe(false);
  });

  it('looks for excluded words in the title unless widened', () => {
    const notice = { title: '道路施工', text: '监理单位另行招标' };
    expect(matches({ notWords: ['监理'] }, notice)).toBe(true);
    expect(matches({ notWords: ['监理'], notScope: 'full' }, notice)).toBe(false);
  });

  it('does not count a word inside an ignored phrase, but does beside it', () => {
    const query = { keywords: ['市政'], ignoredPhrases: ['市政府', '青禾市政务'] };
    expect(matches(query, { text: '市政府与青禾市政务中心' })).toBe(false);
    expect(matches(query, { text: '市政府的市政工程' })).toBe(true);
  });

  it.each(['13800138000', '0013', 'wang@', '电话邮箱'])(
    'cannot find %s in or across contact details',
    (word) => {
      expect(matches({ keywords: [word] }, { text: '电话13800138000邮箱wang@example.com' })).toBe(
        false,
      );
    },
  );
});

describe('filters', () => {
  it('takes a province to include its cities', () => {
    const notice = { province: '江苏省', city: '南京市' };
    expect(matches({ regions: ['江苏省'] }, notice)).toBe(true);
    expect(matches({ regions: ['江苏省/南京市'] }, notice)).toBe(true);
    expect(matches({ regions: ['江苏省/苏州市'] }, notice)).toBe(false);
  });

  it('keeps a notice of unknown amount unless told otherwise', () => {
    expect(matches({ minAmountFen: 100 }, { amountFen: null })).toBe(true);
    expect(matches({ minAmountFen: 100 }, { amountFen: 99 })).toBe(false);
    expect(matches({ includeUnknownAmount: false }, { amountFen: null })).toBe(false);
  });

  it('reads days on the Shanghai calendar, both ends included', () => {
    const query = { publishedFrom: '2026-03-05', publishedTo: '2026-03-05' };
    const at = (time: string) => matches(query, { publishedAt: Date.parse(time) });
    expect(
      [
        '2026-03-04T15:59:59Z',
        '2026-03-04T16:00:00Z',
        '2026-03-05T15:59:59Z',
        '2026-03-05T16:00:00Z',
      ].map(at),
    ).toEqual([false, true, true, false]);
  });

  it('is open until the deadline, or when a call for bids names none', () => {
    const isOpen = (notice: Partial<Matchable>) => matches({ status: 'open' }, notice);
    expect(isOpen({ deadline: sampleNow + 1 })).toBe(true);
    expect(isOpen({ deadline: null })).toBe(true);
    expect(isOpen({ deadline: sampleNow })).toBe(false);
    expect(isOpen({ kind: 'award' })).toBe(false);
  });

  it('knows a party whatever its brackets and spaces, in its role only', () => {
    const notice: Partial<Matchable> = { parties: [{ role: 'winner', name: '青禾（集团）公司' }] };
    expect(matches({ parties: [{ role: 'winner', name: '青禾集团 公司' }] }, notice)).toBe(true);
    expect(matches({ parties: [{ role: 'owner', name: '青禾（集团）公司' }] }, notice)).toBe(false);
  });
});

it('names each condition and what became of each word', () => {
  const query = queryOf({
    anyWords: ['市政', '绿化', '桥梁'],
    ignoredPhrases: ['市政府'],
    regions: ['广东省'],
  });
  const notice = matchable({ title: '市政府大院', text: '绿化养护', province: '江苏省' });
  expect(explain(query, notice, sampleNow)).toEqual({
    matched: false,
    conditions: [
      {
        field: 'anyWords',
        held: true,
        words: [
          { word: '市政', place: 'ignored' },
          { word: '绿化', place: 'body' },
          { word: '桥梁', place: null },
        ],
      },
      { field: 'collection', held: true, words: [] },
      { field: 'regions', held: false, words: [] },
    ],
  });
});
