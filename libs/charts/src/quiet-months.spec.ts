import { withQuietMonths } from './quiet-months';

it('fills a pause across the new year, but not a hole of years', () => {
  const volume = { deals: 1, notices: 1, withoutAmount: 0, noticesWithoutAmount: 0, fen: 100 };
  const months = [null, '2019-05', '2024-11', '2025-02'].map((key) => ({ key, ...volume }));
  expect(withQuietMonths(months).map(({ key, deals }) => [key, deals])).toEqual([
    [null, 1],
    ['2019-05', 1],
    ['2024-11', 1],
    ['2024-12', 0],
    ['2025-01', 0],
    ['2025-02', 1],
  ]);
});
