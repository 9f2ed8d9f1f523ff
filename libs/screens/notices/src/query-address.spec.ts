import { arbitraryQuery, queryOf } from '@tw/matching/testing';
import { noticeQuery, rangeFilters } from '@tw/vocabulary';
import fc from 'fast-check';
import { queryFromParams, queryToParams, searchAddress } from './query-address';
import { splitWords } from './words/split-words';

it('carries every bound of every number, whatever its name', () => {
  for (const { min, max, unknown } of rangeFilters) {
    const query = noticeQuery.parse({ [min]: 90, [max]: 180, [unknown]: false });
    expect(queryFromParams(queryToParams(query))).toEqual(query);
  }
});

it('reads back from an address the query that it wrote', () => {
  const property = fc.property(arbitraryQuery, ({ holdings, ...drawn }) => {
    const query = queryFromParams(queryToParams(drawn));
    const asSets = (value: object) =>
      Object.entries(value).flatMap(([field, part]) =>
        part === undefined ? [] : [[field, new Set([part].flat())]],
      );
    expect(Object.fromEntries(asSets(query))).toEqual(Object.fromEntries(asSets(drawn)));
  });
  fc.assert(property, { seed: 31, numRuns: 100 });
});

it('writes only what differs from the defaults', () => {
  expect(searchAddress(queryOf())).toBe('/informationQuery/bid');
  expect(
    searchAddress(queryOf({ collection: 'proposed', keywords: ['C++'], minAmountFen: 0 })),
  ).toBe('/informationQuery/build?keywords=C%2B%2B&minAmountFen=0');
});

it('drops what makes no sense and keeps the rest', () => {
  const params = new URLSearchParams(
    'keywords=绿化&keywords=&kinds=bogus&kinds=award&minAmountFen=x&maxAmountFen=&publishedTo=2026-13-01&parties=1',
  );
  expect(queryFromParams(params)).toEqual(queryOf({ keywords: ['绿化'], kinds: ['award'] }));
});

it('splits a list at any separator, but not a code at its slash', () => {
  expect(splitWords(' 道路，桥梁、管网;绿化\n照明\t监理|道路/隧道　10/0.4kV')).toEqual([
    '道路',
    '桥梁',
    '管网',
    '绿化',
    '照明',
    '监理',
    '隧道',
    '10/0.4kV',
  ]);
});
