import { noticeQuery } from '@tw/vocabulary';
import fc from 'fast-check';
import { arbitraryHoldings, arbitraryLots, sampleNow } from '../testing/arbitraries';
import { asksOfKey, demandKey } from './demand';
import { fitLimitOf, passesFit } from './fit-filter';
import { judge } from './judge';

const [roads, houses, design] = ['公路工程施工总承包', '建筑工程施工总承包', '市政行业设计'];
const piping = '压力管道安装许可证';
const deadline = Date.parse('2026-04-10T09:30:00+08:00');

const wanted = (name, grade = null, subtype = null) => ({
  type: 'qualification',
  name,
  grade,
  subtype,
});
const licence = (subtype) => ({ type: 'licence', name: piping, grade: null, subtype });
const unread = { type: 'unread', words: '某项资质' };
const join = (type, ...of) => ({ type, of });
const held = (name, grade = null, more = {}) => ({
  name,
  grade,
  subtype: null,
  expiresOn: null,
  known: true,
  ...more,
});

function verdictOf(demands, own, { consortiumAllowed = false, licencesListed = true } = {}) {
  const lots = [demands].flat().map((demand) => ({ demand, consortiumAllowed }));
  const { verdict, reason } = judge(lots, { held: own, licencesListed }, deadline);
  return `${verdict} ${reason}`;
}

it.each([
  [held(roads, '二级'), 'eligible met'],
  [held(roads, '特级'), 'eligible met'],
  [held('施工综合资质'), 'eligible met'],
  [held(roads, '三级'), 'ineligible tooLow'],
  [held(houses, '特级'), 'ineligible missing'],
  [held(roads, '一级', { expiresOn: '2026-04-10' }), 'eligible met'],
  [held(roads, '一级', { expiresOn: '2026-04-09' }), 'ineligible expired'],
  [held(roads), 'unknown gradeUnclear'],
  [held(roads, '甲级'), 'unknown gradeUnclear'],
  [held('施工总承包', '一级'), 'unknown gradeUnclear'],
  [held('公路总承', '一级', { known: false }), 'unknown gradeUnclear'],
  [held('质量体系认证', null, { known: false }), 'ineligible missing'],
])('judges %j against a second grade in roads as %s', (own, expected) => {
  expect(verdictOf(wanted(roads, '二级'), [own])).toBe(expected);
});

it.each([
  [join('all', wanted(roads), unread), 'unknown partlyUnread'],
  [join('all', wanted(houses), unread), 'ineligible missing'],
  [join('any', wanted(roads), unread), 'eligible met'],
  [join('any', wanted(houses), unread), 'unknown partlyUnread'],
  [join('unclear', wanted(roads), wanted(houses)), 'unknown linkUnclear'],
  [join('unclear', wanted(design), wanted(houses)), 'ineligible missing'],
  [[wanted(houses), wanted(roads)], 'eligible met'],
  [[wanted(houses), null], 'unknown lotUnread'],
  [[wanted(houses), wanted(design)], 'ineligible missing'],
])('judges a road builder against %j as %s', (demands, expected) => {
  expect(verdictOf(demands, [held(roads, '一级')])).toBe(expected);
});

it('leaves the rest to a consortium unless that is forbidden', () => {
  const both = join('all', wanted(houses, '二级'), wanted(design));
  const verdicts = [true, null, false].map((consortiumAllowed) =>
    verdictOf(both, [held(houses, '一级')], { consortiumAllowed }),
  );
  expect(verdicts).toEqual([
    'unknown needsConsortium',
    'unknown consortiumUnstated',
    'ineligible missing',
  ]);
});

it.each([
  [licence('GB2'), held(roads), 'unknown licencesUnlisted', 'ineligible missing'],
  [
    licence('GB2'),
    held(piping, null, { subtype: 'GB1' }),
    'unknown licencesUnlisted',
    'ineligible missing',
  ],
  [licence('GC2'), held(piping, null, { subtype: 'GC1' }), 'eligible met', 'eligible met'],
  [
    licence('GB2'),
    held('某项许可', null, { known: false }),
    'unknown gradeUnclear',
    'unknown gradeUnclear',
  ],
  [
    wanted(design, '甲级', '道路工程'),
    held(design, '甲级'),
    'unknown gradeUnclear',
    'eligible met',
  ],
  [
    wanted(design, '甲级', '道路工程'),
    held(design, '甲级', { subtype: '给水工程' }),
    'unknown licencesUnlisted',
    'ineligible missing',
  ],
])(
  'judges %j against %j before and after the company has listed its licences',
  (demand, own, ...expected) => {
    expect(
      [false, true].map((licencesListed) => verdictOf(demand, [own], { licencesListed })),
    ).toEqual(expected);
  },
);

it('lets a comprehensive qualification cover its line only', () => {
  const own = [held('工程设计综合资质', '甲级')];
  expect(verdictOf(wanted(design, '甲级', '道路工程'), own)).toBe('eligible met');
  expect(verdictOf(wanted(houses, '三级'), own)).toBe('ineligible missing');
});

it('says unknown where either side is silent', () => {
  expect(verdictOf([], [held(roads, '一级')])).toBe('unknown nothingRead');
  expect(verdictOf(wanted(roads), [])).toBe('unknown nothingHeld');
});

it('gives an index a key and one limit that agree with the verdict at every deadline', () => {
  fc.assert(
    fc.property(
      arbitraryLots,
      arbitraryHoldings,
      fc.constantFrom('possible', 'eligible'),
      fc.integer({ min: -30, max: 30 }),
      (lots, holdings, fit, days) => {
        const query = { ...noticeQuery.parse({ fit }), holdings };
        const [demand, at] = [demandKey(lots), sampleNow + days * 86_400_000];
        expect(judge(asksOfKey(demand), holdings, at).verdict).toBe(
          judge(lots, holdings, at).verdict,
        );
        expect(at <= fitLimitOf(query)(demand)).toBe(passesFit(query, { demand, deadline: at }, 0));
      },
    ),
    { seed: 9, numRuns: 1000 },
  );
});
