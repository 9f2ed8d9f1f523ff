import { brandDefaults } from '@tw/vocabulary';
import { tenderDefaults } from './defaults';

it('gives the server valid defaults, with terms that promise 30 days’ notice of a change', () => {
  const { terms } = brandDefaults.parse(tenderDefaults);
  expect(JSON.stringify(terms)).toMatch(/(30|三十) ?[天日]/);
});
