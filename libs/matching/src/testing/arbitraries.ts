import {
  byFact,
  dayMs,
  factRanges,
  hourMs,
  rangedFacts,
  shanghaiDay,
  type Demand,
} from '@tw/vocabulary';
import fc from 'fast-check';
import { demandKey } from '../eligibility/demand';
import type { MemberQuery } from '../eligibility/fit-filter';
import type { Matchable } from '../query/matchable';
import { queryOf } from './builders';

export const sampleNow = Date.parse('2026-03-10T00:00:00+08:00');

// Few pieces, so that random words do occur in random texts; many of them are awkward on purpose.
const piece = fc.oneof(
  { weight: 5, arbitrary: fc.constantFrom('市', '政', '府', '市政', '市政府', '监理', 'a') },
  fc.constantFrom(
    'Ａ',
    'kV',
    '1',
    ' ',
    '\n',
    '"',
    '*',
    '%',
    '+',
    '(',
    '（',
    'NOT',
    '𠀀',
    '㎡',
    'Σ',
    '\0',
    ' 13800138000 ',
  ),
);
const joined = (minLength: number, maxLength: number) =>
  fc.array(piece, { minLength, maxLength, size: 'max' }).map((pieces) => pieces.join(''));
const words = (longest: number, maxLength: number) =>
  fc.array(
    joined(1, longest).filter((word) => word.trim() !== ''),
    { maxLength },
  );

const orNull = <T>(value: fc.Arbitrary<T>) => fc.option(value, { freq: 4 });
const moment = fc
  .integer({ min: -8, max: 8 })
  .map((halfDays) => sampleNow + halfDays * 12 * hourMs);
const day = fc.integer({ min: -4, max: 4 }).map((days) => shanghaiDay(sampleNow + days * dayMs));
const amount = fc.constantFrom(0, 100, 5_000, 900_000_000_000);
const collection = fc.constantFrom('notice', 'notice', 'notice', 'notice', 'proposed');
const kind = fc.constantFrom('tender', 'amendment', 'award', 'other');
const workType = fc.constantFrom('施工', '监理');
const method = fc.constantFrom('公开招标', '询价');
const industry = fc.constantFrom('房屋建筑', '市政公用');
const name = fc.constantFrom('甲', '乙', '丙');
const party = fc.record({
  role: fc.constantFrom('owner', 'winner'),
  name: fc.constantFrom('青禾（集团）公司', '青禾(集团) 公司', '白鹭公司'),
});

const licence = {
  name: fc.constantFrom('甲', '乙'),
  grade: orNull(fc.constantFrom('一级', '二级')),
};
const oneOrTwo = <T>(value: fc.Arbitrary<T>) => fc.array(value, { minLength: 1, maxLength: 2 });
const certificate = fc.record({
  ...licence,
  type: fc.constantFrom('qualification' as const, 'licence' as const),
  subtype: orNull(fc.constant('甲类')),
});
const joinOf = (part: fc.Arbitrary<Demand>): fc.Arbitrary<Demand> =>
  fc.record({ type: fc.constantFrom('all', 'any', 'unclear'), of: oneOrTwo(part) });
const leaf = fc.oneof(
  { weight: 6, arbitrary: certificate },
  fc.constant({ type: 'unread' as const, words: '某项资质' }),
);
export const arbitraryLots = oneOrTwo(
  fc.record({
    demand: orNull(fc.oneof(leaf, joinOf(leaf), joinOf(joinOf(leaf)))),
    consortiumAllowed: orNull(fc.boolean()),
  }),
);
export const arbitraryHoldings = fc.record({
  held: fc.array(
    fc.record({
      ...licence,
      subtype: orNull(fc.constant('甲类')),
      expiresOn: orNull(day),
      known: fc.boolean(),
    }),
    { maxLength: 3 },
  ),
  licencesListed: fc.boolean(),
});

export const arbitraryMatchable: fc.Arbitrary<Omit<Matchable, 'id'>> = fc.record({
  projectId: orNull(fc.integer({ min: 1, max: 9 })),
  collection,
  title: joined(1, 6),
  text: joined(0, 30),
  kind,
  province: orNull(fc.constantFrom('江苏省', '广东省', '四川省')),
  city: orNull(fc.constantFrom('甲市', '乙市')),
  county: orNull(fc.constantFrom('丙县', '丁区')),
  workType: orNull(workType),
  method: orNull(method),
  industry: orNull(industry),
  qualifications: fc.array(name, { maxLength: 2 }),
  demand: arbitraryLots.map(demandKey),
  stage: orNull(name),
  projectType: orNull(name),
  parties: fc.array(party, { maxLength: 2 }),
  publishedAt: orNull(moment),
  amountFen: orNull(amount),
  figures: fc.record(byFact(rangedFacts, () => orNull(amount))),
  deadline: orNull(moment),
});

/** Most conditions are left out, or hardly any query would match anything. */
const seldom = <T>(value: fc.Arbitrary<T>) =>
  fc.oneof({ weight: 9, arbitrary: fc.constant(undefined) }, value);
const some = <T>(value: fc.Arbitrary<T>) => seldom(oneOrTwo(value));
const scope = fc.constantFrom('full', 'full', 'title');
const region = fc.constantFrom(
  '江苏省',
  '广东省',
  '江苏省/甲市',
  '四川省/乙市',
  '广东省/甲市/丙县',
);

export const arbitraryQuery: fc.Arbitrary<MemberQuery> = fc
  .record({
    collection,
    keywords: words(2, 2),
    anyWords: words(3, 3),
    notWords: words(2, 1),
    ignoredPhrases: words(3, 4),
    scope,
    notScope: scope,
    regions: fc.oneof(some(region), fc.array(region, { maxLength: 2 })),
    kinds: some(kind),
    workTypes: some(workType),
    methods: some(method),
    industries: some(industry),
    qualifications: some(name),
    stages: some(name),
    projectTypes: some(name),
    parties: some(party),
    publishedFrom: seldom(day),
    publishedTo: seldom(day),
    minAmountFen: seldom(amount),
    maxAmountFen: seldom(amount),
    includeUnknownAmount: seldom(fc.boolean()),
    ...Object.fromEntries(
      Object.values(factRanges).flatMap(({ min, max, unknown }) => [
        [min, seldom(amount)],
        [max, seldom(amount)],
        [unknown, seldom(fc.boolean())],
      ]),
    ),
    status: seldom(fc.constantFrom('open', 'closed')),
    fit: fc.constantFrom(undefined, undefined, undefined, 'possible', 'eligible'),
    holdings: arbitraryHoldings,
  })
  .map(({ holdings, ...input }) => ({ ...queryOf(input), holdings }));
