import { correctionOf, formOf } from './correction-form';

const offer = (members: string[], lot: string, priceFen: number) => ({
  members,
  lot,
  priceFen,
  rate: null,
});

const notice = {
  collection: 'notice',
  title: '青禾路改造中标结果公告',
  publishedAt: Date.parse('2026-03-05T09:30:42+08:00'),
  facts: {
    kind: 'award',
    buyer: '青禾镇人民政府',
    agent: null,
    budgetFen: 8620,
    deadlines: { bids: 1 },
    requirements: { waived: ['pastWork', 'credit'] },
    lots: [{ name: '二标段', budgetFen: 500 }],
    awards: [offer(['云杉建设', '远帆设计'], '一标段', 100), offer(['白路建设'], '二标段', 200)],
    candidates: [],
  },
};

const after = (typed: object, lot = null, read = {}) =>
  correctionOf(notice, lot, { ...formOf(notice, lot), ...typed }, read);

it('sends only what was changed, a blank as unknown, and times as Shanghai times', () => {
  expect(after({ agent: ' ' })).toEqual({});
  expect(
    after({
      buyer: '',
      periodDays: 90,
      suspended: 'false',
      'deadlines.bids': '',
      'deadlines.opening': '2026-03-20T14:00',
    }),
  ).toEqual({
    buyer: null,
    periodDays: 90,
    suspended: false,
    deadlines: { bids: null, opening: Date.parse('2026-03-20T06:00Z') },
  });
});

it('takes each winner’s lot and price from its line, and the total from the prices', () => {
  const [first, second] = notice.facts.awards;
  const lines = formOf(notice, null).awards;
  expect(after({ awards: lines.replace('白路', '白鹭') })).toEqual({
    awards: [first, { ...second, members: ['白鹭建设'] }],
  });
  expect(after({ awards: lines.replace('| 2', '｜8.5万') }).awardFen).toBe(8_500_100);
  expect(after({ awards: '松岗建设||下浮 3%' })).toEqual({
    awards: [{ members: ['松岗建设'], lot: null, priceFen: null, rate: '下浮 3%' }],
  });
});

it('sends what the server read of a clause, which then is waived no more', () => {
  const track = { what: '泵站', minFen: null, years: 3 };
  expect(after({ 'requirements.pastWork': '近三年泵站' }, null, { track })).toEqual({
    requirements: { pastWork: '近三年泵站', track, waived: ['credit'] },
  });
});

it('corrects one lot alone', () => {
  expect(after({ depositFen: 0 }, '二标段')).toEqual({ lots: [{ name: '二标段', depositFen: 0 }] });
});
