import { cursorAt, placeOf } from './cursor';

const restores = [
  { madeAt: 100, at: 200 },
  { madeAt: 300, at: 400 },
];

it.each([
  ['given before the first backup', '7-0-99', 7],
  ['given after the first backup', '7-0-150', undefined],
  ['given by the first store, which ran on', '7-0-500', undefined],
  ['given between the first restore and the second backup', '7-200-250', 7],
  ['given after the second backup', '7-200-350', undefined],
  ['given by another copy of the first backup', '7-210-250', undefined],
  ['given since the last restore', cursorAt(7, restores), 7],
  ['that does not say when it was given', '7', undefined],
  ['for the beginning', '0', 0],
])('after two restores, judges a cursor %s', (_, cursor, place) => {
  expect(placeOf(cursor, restores)).toBe(place);
});

it('takes a bare place in a store that was never restored', () => {
  expect(placeOf('7', [])).toBe(7);
});
