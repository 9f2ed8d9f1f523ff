import { correctionOf, formOf } from './correction-form';

const offer = (members: string[], lot: string, priceFen: number) => ({
  members,
  lot,
  priceFen,
  rate: null,
});

const notice = {
  title: '青禾路改造中标结果公告',
  publishedAt: Date.parse('2026-03-05T09:30:42+08:00'),
  facts: {
    kind: 'award',
    buyer: '青禾镇人民政府',
    agent: null,
    budgetFen: 8620,
    deadlines: { documents: null, questions: null, bids: 1, opening: null },
    awards: [offer(['云杉建设', '远帆设计'], '一标段', 100), offer(['白路建设'], '二标段', 200)],
    candidates: [],
  },
};

const after = (typed: object) => correctionOf(notice, { ...formOf(notice), ...typed });

it('sends only what was changed, a blank as unknown, and times as Shanghai times', () => {
  expect(after({ agent: ' ' })).toEqual({});
  expect(
    after({ buyer: '', budgetFen: 86_200_000, bids: '', opening: '2026-03-20T14:00' }),
  ).toEqual({
    buyer: null,
    budgetFen: 86_200_000,
    deadlines: { bids: null, opening: Date.parse('2026-03-20T06:00Z') },
  });
});

it('keeps the lot and price of a winner that is respelled or moved, and guesses none for a new one', () => {
  const [first, second] = notice.facts.awards;
  expect(after({ awards: '白鹭建设\n云杉建设＋远帆设计\n' }).awards).toEqual([
    { ...second, members: ['白鹭建设'] },
    first,
  ]);
  expect(after({ awards: '松岗建设' }).awards).toEqual([{ members: ['松岗建设'] }]);
});
