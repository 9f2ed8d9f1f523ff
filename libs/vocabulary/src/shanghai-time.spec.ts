import {
  shanghaiDay,
  shanghaiDayNumber,
  shanghaiIso,
  shanghaiMinute,
  startOfShanghaiDay,
} from './shanghai-time';

it('turns the day at 16:00 UTC', () => {
  const midnight = Date.parse('2026-03-04T16:00:00Z');
  expect([shanghaiDay(midnight - 1), shanghaiDay(midnight)]).toEqual(['2026-03-04', '2026-03-05']);
  expect(shanghaiDayNumber(midnight) - shanghaiDayNumber(midnight - 1)).toBe(1);
  expect(startOfShanghaiDay('2026-03-05')).toBe(midnight);
});

it('writes the time as a clock in Shanghai shows it', () => {
  const instant = Date.parse('2026-03-05T06:30:00Z');
  expect(shanghaiIso(instant)).toBe('2026-03-05T14:30:00+08:00');
  expect(shanghaiMinute(instant)).toBe('2026-03-05 14:30');
});
