import fc from 'fast-check';
import { explain } from '../query/explain';
import { arbitraryMatchable, arbitraryQuery, sampleNow } from '../testing';
import { createMatcher } from './matcher';

it('agrees with explain on random queries and notices', () => {
  const queries = fc.sample(arbitraryQuery, { seed: 11, numRuns: 400 });
  const matcher = createMatcher(queries.map((query, key) => ({ key, query })));
  let matches = 0;

  const property = fc.property(arbitraryMatchable, (fields) => {
    const notice = { id: 1, ...fields };
    const expected = queries.flatMap((query, key) =>
      explain(query, notice, sampleNow).matched ? [key] : [],
    );
    expect(matcher.match(notice, sampleNow).sort((a, b) => a - b)).toEqual(expected);
    matches += expected.length;
  });

  fc.assert(property, { seed: 12, numRuns: 60 });
  expect(matches).toBeGreaterThan(300);
});
