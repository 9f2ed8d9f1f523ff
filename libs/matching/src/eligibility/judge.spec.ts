import fc from 'fast-check';
import { noticeQuery } from '@tw/contract';
import { demandKey } from './demand';
import { fitLimitOf, passesFit } from './fit-filter';
import { judge } from './judge';

const [roads, houses, design] = ['公路工程施工总承包', '建筑工程施工总承包', '建筑行业设计'];
const deadline = Date.parse('2026-04-10T09:30:00+08:00');

const wanted = (name, grade = null) => ({ name, grade });
const held = (name, grade = null, expiresOn = null) => ({ name, grade, expiresOn });
const verdictOf = (groups, holdings, consortiumAllowed = null) => {
  const { verdict, reason } = judge({ groups, consortiumAllowed }, holdings, deadline);
  return `${verdict} ${reason}`;
};

it.each([
  [held(roads, '二级'), 'eligible met'],
  [held(roads, '特级'), 'eligible met'],
  [held(roads, '三级'), 'ineligible tooLow'],
  [held(houses, '特级'), 'ineligible missing'],
  [held(roads, '一级', '2026-04-10'), 'eligible met'],
  [held(roads, '一级', '2026-04-09'), 'ineligible expired'],
  [held(roads), 'unknown gradeUnclear'],
  [held(roads, '甲级'), 'unknown gradeUnclear'],
  [held('施工总承包', '一级'), 'unknown gradeUnclear'],
])('judges %j against a second grade in roads as %s', (own, expected) => {
  expect(verdictOf([[wanted(roads, '二级')]], [own])).toBe(expected);
});

it('needs one of each group, and leaves the rest to a consortium unless that is forbidden', () => {
  const either = [wanted(roads, '二级'), wanted(houses, '二级')];
  const own = [held(houses, '一级')];
  expect(verdictOf([either], own)).toBe('eligible met');
  expect([true, null, false].map((ok) => verdictOf([either, [wanted(design)]], own, ok))).toEqual([
    'unknown needsConsortium',
    'unknown consortiumUnstated',
    'ineligible missing',
  ]);
});

it('lets a comprehensive qualification cover its line only', () => {
  const own = [held('工程设计综合资质', '甲级')];
  expect(verdictOf([[wanted(design, '甲级')]], own)).toBe('eligible met');
  expect(verdictOf([[wanted(houses, '三级')]], own)).toBe('ineligible missing');
});

it('says unknown where either side is silent', () => {
  expect(verdictOf([], [held(roads, '一级')])).toBe('unknown nothingRead');
  expect(verdictOf([[wanted(roads)]], [])).toBe('unknown nothingHeld');
});

it('gives an index one limit that agrees with the verdict at every deadline', () => {
  const name = fc.constantFrom(roads, houses, design);
  const grade = fc.constantFrom(null, '一级', '二级', '甲级');
  const expiresOn = fc.constantFrom(null, '2026-04-01', '2026-04-10', '2026-05-01');
  const some = (item) => fc.array(item, { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(
      some(some(fc.record({ name, grade }))),
      fc.constantFrom(true, false, null),
      fc.array(fc.record({ name, grade, expiresOn }), { maxLength: 4 }),
      fc.constantFrom('possible', 'eligible'),
      fc.integer({ min: -30, max: 30 }),
      (groups, consortiumAllowed, holdings, fit, days) => {
        const query = { ...noticeQuery.parse({ fit }), holdings };
        const demand = demandKey({ groups, consortiumAllowed });
        const at = deadline + days * 86_400_000;
        expect(at <= fitLimitOf(query)(demand)).toBe(passesFit(query, { demand, deadline: at }, 0));
      },
    ),
    { seed: 9, numRuns: 300 },
  );
});
