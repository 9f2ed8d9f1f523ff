import { problemTable } from './problem-table';

const { problem, wordsOf } = problemTable({
  empty: () => ({ en: 'it is empty', zh: '没有内容' }),
  status: ({ status }: { status: number }) => ({ en: `HTTP ${status}`, zh: `返回 ${status}` }),
});

it('words a problem that has been through JSON', () => {
  const stored = JSON.parse(JSON.stringify([problem('empty'), problem('status', { status: 503 })]));
  expect(stored[0]).toEqual({ code: 'empty', params: {} });
  expect(stored.map(wordsOf)).toEqual([
    { en: 'it is empty', zh: '没有内容' },
    { en: 'HTTP 503', zh: '返回 503' },
  ]);
});
