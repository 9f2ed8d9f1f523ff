import { lotsOf, shanghaiMinute, type NoticeFacts } from '@tw/vocabulary';
import { emptyFacts } from '../empty-facts';
import { checkFacts } from './check-facts';

const at = (time: string) => Date.parse(`2026-${time.replace(' ', 'T')}:00+08:00`);
const publishedAt = at('03-01 10:00');

function call(times: Record<string, string>, more: Partial<NoticeFacts> = {}): NoticeFacts {
  const facts = { ...emptyFacts(), kind: 'tender' as const, ...more };
  for (const [name, time] of Object.entries(times)) facts.deadlines[name] = at(time);
  return facts;
}

const doubted = (facts: NoticeFacts, trusted?: string[]) =>
  checkFacts(facts, publishedAt, new Set(trusted)).doubts.map(({ field }) => field.slice(10));

it.each([
  [{ documents: '03-08 17:00', bids: '03-20 09:00', opening: '03-20 09:00' }, []],
  [{ documents: '03-25 17:00', bids: '03-20 09:00', opening: '03-20 09:00' }, ['documents']],
  [{ documents: '03-25 17:00', bids: '03-20 09:00' }, ['documents']],
  [{ documents: '02-25 17:00', bids: '03-20 09:00' }, ['documents']],
  [{ deposit: '03-21 17:00', bids: '03-20 09:00' }, ['deposit']],
  [{ documents: '03-08 17:00', bids: '02-20 09:00', opening: '03-20 09:00' }, ['bids']],
  [{ documents: '03-08 17:00', bids: '03-05 09:00', deposit: '03-19 17:00' }, ['bids']],
  [{ documents: '03-08 17:00', bids: '03-20 09:00', opening: '03-05 09:00' }, ['opening']],
  [{ bids: '03-20 10:30', opening: '03-20 10:00' }, ['bids', 'opening']],
  [{ bids: '02-20 09:00' }, ['bids']],
  [{ bids: '03-01 00:00' }, []],
])('blames in %j the times %j', (times, names) => expect(doubted(call(times))).toEqual(names));

it('keeps a whole timetable that a platform posted late', () => {
  expect(doubted(call({ documents: '01-08 17:00', bids: '01-28 09:00' }))).toEqual([]);
});

it('lets a result follow its opening', () => {
  expect(doubted(call({ opening: '02-20 09:00' }, { kind: 'award' }))).toEqual([]);
});

it('blames the other time where staff have corrected one', () => {
  const facts = call({ documents: '03-25 17:00', bids: '03-20 09:00' });
  expect(doubted(facts, ['deadlines.documents'])).toEqual(['bids']);
});

it('offers the opening as the other reading of a doubtful close', () => {
  const facts = checkFacts(call({ bids: '02-20 09:00', opening: '03-20 09:00' }), publishedAt);
  expect(facts.deadlines.bids).toBeNull();
  expect(facts.doubts[0]?.readings.map(({ value }) => shanghaiMinute(value))).toEqual([
    '2026-02-20 09:00',
    '2026-03-20 09:00',
  ]);
});

it('doubts a time in the one lot where it is out of order', () => {
  const lots = [
    { name: '第1标段', budgetFen: null, deadlines: { bids: at('03-10 09:00') } },
    { name: '第2标段', budgetFen: null },
  ];
  const facts = call({ documents: '03-12 17:00', bids: '03-20 09:00' }, { lots });
  expect(
    lotsOf(checkFacts(facts, publishedAt)).map(({ deadlines }) => deadlines.documents),
  ).toEqual([null, at('03-12 17:00')]);
});
