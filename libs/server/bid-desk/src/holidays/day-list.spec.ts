import { parseDayList } from './day-list';

it.each([
  '2027-01-01~2027-01-03, 2027-04-05',
  '1月1日（周五）至3日（周日）、4月5日。',
  '２０２７／４／５；2027.1.1 ～ 2027.1.3\r\n2027年1月2日',
])('reads %j', (text) => {
  expect(parseDayList(text, 2027)).toEqual([
    '2027-01-01',
    '2027-01-02',
    '2027-01-03',
    '2027-04-05',
  ]);
});

it('lets the New Year holiday begin in December', () => {
  expect(parseDayList('2018年12月30日至31日', 2019)).toEqual(['2018-12-30', '2018-12-31']);
  expect(parseDayList('2022年12月31日至2023年1月1日', 2023)).toEqual(['2022-12-31', '2023-01-01']);
});

it.each([
  ['2月30日', '“2月30日”不是有效的日期'],
  ['5', '“5”不是有效的日期'],
  ['5月5日至1日', '结束日期早于开始日期'],
  ['2026-10-01', '不在 2027 年内'],
  ['1月1日至10月7日', '超过了 15 天'],
])('refuses %j', (text, message) => {
  expect(() => parseDayList(text, 2027)).toThrow(message);
});
