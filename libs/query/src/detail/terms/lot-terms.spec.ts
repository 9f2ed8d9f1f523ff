import { lotsOf } from '@tw/vocabulary';
import { termsOf } from './lot-terms';

const call = {
  depositFen: 0,
  deadlines: { bids: Date.parse('2026-03-30T09:30:00+08:00') },
  requirements: { waived: ['pastWork'], projectManager: '须为市政二级建造师' },
  lots: [
    {
      name: '第1标段',
      budgetFen: 300_000_000,
      requirements: { manager: { specialties: ['市政公用工程'], grade: '二级' } },
    },
    { name: '第2标段', budgetFen: null },
  ],
  doubts: [{ field: 'budgetFen', lot: '第2标段', reason: 'capitals', readings: [] }],
};

it('tells a waiver, a doubt and silence apart', () => {
  const lots = lotsOf(call);
  const { termOf, shared } = termsOf({ facts: call, lots });
  const fields = ['depositFen', 'requirements.pastWork', 'requirements.credit'];
  expect(fields.map((field) => shared(field).text)).toEqual(['无要求', '无要求', null]);
  expect(lots.map((lot) => termOf(lot, 'budgetFen').text)).toEqual(['300万元', '待核']);
  expect(termOf(lots[0], 'requirements.projectManager')).toMatchObject({
    text: '市政公用工程二级注册建造师',
    clause: '须为市政二级建造师',
  });
});

it('marks only the lot that a later notice has suspended', () => {
  const [one, two] = lotsOf(call);
  const lots = [one, { ...two, suspended: true }];
  const { termOf, shared } = termsOf({ facts: call, lots });
  expect(shared('deadlines.bids')).toBeUndefined();
  expect(lots.map((lot) => termOf(lot, 'deadlines.bids'))).toMatchObject([
    { text: '2026-03-30 09:30', isChanged: false },
    { text: '已暂停，时间另行通知', isChanged: true },
  ]);
});
