import { median, quantile } from './collections';

it('takes the median in order of size, and between the middle two of an even number', () => {
  expect([[7], [10, 9, 100], [4, 1, 30, 2], []].map(median)).toEqual([7, 10, 3, NaN]);
});

it('interpolates the quartiles, and ends at the extremes', () => {
  const values = [40, 10, 30, 20];
  const shares = [0, 0.25, 0.75, 1];
  expect(shares.map((share) => quantile(values, share))).toEqual([10, 17.5, 32.5, 40]);
  expect(values).toEqual([40, 10, 30, 20]);
});
