import { merge } from './merge';

const rules = { lists: { tags: String, staff: ({ name }) => name } };
const merged = (seen, theirs, mine, side = 'mine' as const) => {
  const { merged, collisions } = merge({ seen, theirs, mine }, rules, side);
  const places = collisions.map(({ path }) => path.map(({ field, item }) => item ?? field));
  return { merged, at: places.map((place) => place.join('.')) };
};

it('keeps what each side alone has changed, at any depth', () => {
  expect(
    merged(
      { name: '甲', limits: { rows: 1, days: 1, seats: 1 } },
      { name: '乙', limits: { rows: 2, days: 1 } },
      { name: '甲', limits: { rows: 1, days: 3, seats: 1 } },
    ),
  ).toEqual({ merged: { name: '乙', limits: { rows: 2, days: 3 } }, at: [] });
});

it('lets the chosen side prevail only where both changed a value', () => {
  const versions = [
    { a: 1, b: 1, c: 1 },
    { a: 2, b: 2, c: 1 },
    { a: 3, b: 1, c: 3 },
  ];
  expect(merged(...versions, 'mine')).toEqual({ merged: { a: 3, b: 2, c: 3 }, at: ['a'] });
  expect(merged(...versions, 'theirs')).toEqual({ merged: { a: 2, b: 2, c: 3 }, at: ['a'] });
});

it('takes the same change made twice, and an empty field for a null', () => {
  expect(merged({ a: 1, b: '' }, { a: 2, b: null }, { a: 2, b: '乙' }).at).toEqual([]);
});

it("keeps both sides' additions to a list, and their removals", () => {
  expect(merged({ tags: [1, 2] }, { tags: [2, 3] }, { tags: [1, 4] })).toEqual({
    merged: { tags: [3, 4] },
    at: [],
  });
});

it('reports an item that one side changed and the other removed', () => {
  const staff = (age) => ({ staff: [{ name: '甲', age }] });
  expect(merged(staff(1), staff(2), { staff: [] }).at).toEqual(['甲']);
  expect(merged(staff(1), { staff: [] }, staff(2)).at).toEqual(['甲']);
  expect(merged({}, staff(1), staff(2)).at).toEqual(['甲.age']);
});

it.each([
  ['has an order of its own', 'columns', [1, 2]],
  ['holds one name twice', 'tags', [1, 1]],
  ['was not sent as a list', 'tags', 5],
])('takes as one value a list that %s', (_, field, seen) => {
  expect(merged({ [field]: seen }, { [field]: [1, 3] }, { [field]: [1, 4] }).at).toEqual([field]);
});
