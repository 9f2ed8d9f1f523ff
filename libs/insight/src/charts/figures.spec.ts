import { describeBasis, isThin } from '@tw/charts';
import { figuresCsv } from './figures-csv';

it('exports text as text, money in yuan, and an unknown amount as nothing', () => {
  const csv = figuresCsv({
    dimension: '单位',
    rows: [
      { name: '=1+1', fen: 123456, share: -0.125 },
      { name: '青"岚,建设', fen: null, share: 0 },
      { name: '2025-03', fen: 0, share: 1 },
    ],
    labelOf: (row) => row.name,
    measures: [
      { label: '金额', unit: 'fen', of: (row) => row.fen },
      { label: '下浮', unit: 'share', of: (row) => row.share },
    ],
  });
  expect(csv.split('\r\n')).toEqual([
    '\uFEFF"单位","金额（元）","下浮（%）"',
    `"'=1+1",1234.56,-12.50`,
    '"青""岚,建设",,0.00',
    `"'2025-03",0.00,100.00`,
    '',
  ]);
});

it('calls figures thin under ten notices, counting for money only those with an amount', () => {
  expect(isThin({ notices: 9, withoutAmount: 0 }, 'count')).toBe(true);
  expect(isThin({ notices: 10, withoutAmount: 1 }, 'count')).toBe(false);
  expect(isThin({ notices: 10, withoutAmount: 1 }, 'fen')).toBe(true);
});

it('speaks of missing amounts only where some are missing', () => {
  expect(describeBasis({ notices: 12, withoutAmount: 0 })).toBe('依据 12 条公告。');
  expect(describeBasis({ notices: 12, withoutAmount: 3 })).toContain('其中 3 条没有金额');
});
