import { shanghaiIso } from '@tw/vocabulary';
import { cleanLine, readAmount, readDate } from './cell-values';

it.each([
  ['1280.5', 1280.5],
  ['1,280.5', 1280.5],
  ['1,280', 1280],
  ['1280,5', 1280.5],
  ['0,125', 0.13],
  ['1.280,5', 1280.5],
  ['1.280.000', 1_280_000],
  ['1\u00a0280,5', 1280.5],
  ['１２８０．５', 1280.5],
  ['1.2805E+03', 1280.5],
  ['5e-1', 0.5],
  ['¥12.5万', 125_000],
  ['人民币壹佰零贰万叁仟元整', 1_023_000],
])('reads the amount %s as %d yuan', (written, yuan) => {
  expect(readAmount(written, '元')).toEqual({ fen: Math.round(yuan * 100), rate: null });
});

it('keeps a rate, and takes zero as unknown', () => {
  expect(readAmount('下浮率6.2%', '万元')).toEqual({ fen: null, rate: '下浮率6.2%' });
  expect(readAmount('0.00', '万元')).toEqual({ fen: null, rate: null });
});

it.each([
  '面议',
  '1、按合同结算',
  '#DIV/0!',
  '-500',
  '100~200万',
  '100万元、200万元',
  'Infinity',
  '12,34,567',
])('does not guess at the amount %s', (written) => {
  expect(readAmount(written, '元')).toHaveProperty('fault');
});

it.each([
  ['2026/3/15', undefined, '2026-03-15T00:00'],
  ['2026年3月15日 下午2时30分', undefined, '2026-03-15T14:30'],
  ['2026-03-15T01:30:00Z', undefined, '2026-03-15T09:30'],
  ['46096', undefined, '2026-03-15T00:00'],
  ['15/03/2026', undefined, '2026-03-15T00:00'],
  ['3/15/2026 2:30 PM', undefined, '2026-03-15T14:30'],
  ['03/03/2026', undefined, '2026-03-03T00:00'],
  ['05.03.2026', undefined, '2026-03-05T00:00'],
  ['05/03/2026', 'dmy', '2026-03-05T00:00'],
  ['05/03/2026', 'mdy', '2026-05-03T00:00'],
  ['26/03/05', 'ymd', '2026-03-05T00:00'],
] as const)('reads the date %s (order %s) as %s', (written, order, expected) => {
  expect(shanghaiIso(readDate(written, order) as number)).toContain(expected);
});

it.each([
  ['05/03/2026', { orders: ['dmy', 'mdy'] }],
  ['26/03/05', { orders: ['ymd', 'dmy'] }],
  ['2026-02-30', { fault: 'notDate' }],
  ['昨天', { fault: 'notDate' }],
])('refuses the date %s', (written, unreadable) => {
  expect(readDate(written)).toEqual(unreadable);
});

it('clears what exports leave around a value', () => {
  expect(['\u001b[31m道路\u001b[0m\0 ', '道路\r\n工程', '="0012"'].map(cleanLine)).toEqual([
    '道路',
    '道路工程',
    '0012',
  ]);
});
