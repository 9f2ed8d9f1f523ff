import { describeChange, describeDemand, earlierDemand, lotsOf } from '@tw/vocabulary';
import { packPlacement, unpackPlacement } from '../catalogue/packed-placement';
import { closingOf, nextDeadlineAt, settle, statusAt } from '../projects/placement';
import { complete } from '../records/layers';
import { budgetOf } from './call-terms';

const march = (day, time = '09:30') =>
  Date.parse(`2026-03-${String(day).padStart(2, '0')}T${time}+08:00`);
const closing = (day) => ({ deadlines: { bids: march(day), opening: march(day) } });
const holds = (name, grade) => ({ type: 'qualification', name, subtype: null, grade });
const lot = (name, terms = {}) => ({ name, budgetFen: null, ...terms });
const rival = (field, ...values) => ({
  field,
  lot: null,
  reason: 'rival',
  readings: values.map((value) => ({ value, words: null })),
});

/** A call on 1 March and an amendment on each later day, as they come back from the store. */
function project(call, ...amendments) {
  const notices = [call, ...amendments].map(({ titled = '', day, ...facts }, id) => ({
    id,
    title: `青禾路改造工程${titled}${id ? '变更' : '招标'}公告`,
    publishedAt: march(day ?? id + 1, '00:00'),
    facts: complete({ kind: id ? 'amendment' : 'tender', ...facts }),
  }));
  return settle(notices).map((notice) => {
    const placement = unpackPlacement(packPlacement(notice), notice.facts);
    return {
      ...placement,
      lots: lotsOf(placement.terms),
      told: placement.changes.map(describeChange),
    };
  });
}

const demand = { type: 'all', of: [holds('建筑', '二级'), holds('钢结构', '三级')] };
const twoLots = {
  ...closing(20),
  budgetFen: 900_0000_00,
  requirements: { demand },
  lots: [
    lot('第一标段', { budgetFen: 800_0000_00 }),
    lot('第二标段', { budgetFen: 100_0000_00, workType: '监理' }),
  ],
};
const closes = ({ lots }) => lots.map(({ deadlines }) => deadlines.bids);

describe('a postponement', () => {
  it('of the documents past a close that stands is doubtful', () => {
    const [call] = project(closing(20), { deadlines: { documents: march(25) } });
    expect(call.lots[0]).toMatchObject({
      deadlines: { documents: null, bids: march(20) },
      doubts: [{ field: 'deadlines.documents', reason: 'order', readings: [{ value: march(25) }] }],
    });
  });

  it.each([
    ['its title', { titled: '2标段', ...closing(27) }],
    ['its body', { lots: [lot('二标段', closing(27))] }],
    ['its work', { titled: '监理标段', lots: [lot('监理标段')], ...closing(27) }],
  ])('moves only the lot that %s names', (_, amendment) => {
    const [call, later] = project(twoLots, amendment);
    expect(closes(call)).toEqual([march(20), march(27)]);
    expect(later.told[0]).toBe('第二标段 投标截止 由 2026-03-20 09:30 改为 2026-03-27 09:30');
    expect([19, 21].map((day) => nextDeadlineAt(march(day), 'tender', call))).toEqual([
      { name: 'bids', at: march(20), lot: '第一标段' },
      { name: 'bids', at: march(27), lot: '第二标段' },
    ]);
    expect([21, 28].map((day) => statusAt(march(day), 'tender', call))).toEqual(['open', 'closed']);
  });

  it.each([
    ['监理标段', '监理', [20, 27]],
    ['（监理）', '监理', [20, 27]],
    ['施工标段', '施工', [27, 20]],
    ['施工及监理标段', '施工', [27, 27]],
  ])('headed %s moves the lots of that trade', (titled, workType, days) => {
    const lots = [lot('施工标段'), lot('监理标段')];
    const [call] = project(
      { ...closing(20), workType: '施工', lots },
      { titled, workType, ...closing(27) },
    );
    expect(closes(call)).toEqual(days.map((day) => march(day)));
  });

  it('finds its lot with or without a hyphen', () => {
    const lots = [lot('SG-1标段'), lot('SG-2标段')];
    const [call] = project({ ...closing(20), lots }, { titled: 'SG2标段', ...closing(27) });
    expect(closes(call)).toEqual([march(20), march(27)]);
  });

  it('of every lot is told once', () => {
    expect(project(twoLots, closing(27))[1].changes.map(({ lot }) => lot)).toEqual([null, null]);
  });

  it('of a second lot leaves the rest of a call whose lots were not read', () => {
    const [call] = project(closing(20), { titled: '二标段', ...closing(27) });
    expect(call.lots.map(({ name }) => name)).toEqual(['标段2', '其他标段']);
    expect(closes(call)).toEqual([march(27), march(20)]);
  });

  it('of the opening alone leaves the close of bids in doubt', () => {
    const [call] = project(closing(20), { deadlines: { opening: march(27) } });
    expect(call.terms.doubts).toEqual([rival('deadlines.bids', march(20), march(27))]);
  });

  it('takes along an opening that it overtakes, and a deposit due with the bids', () => {
    const deadlines = { deposit: march(20), bids: march(20), opening: march(20, '14:00') };
    const [call] = project({ deadlines }, { deadlines: { bids: march(27) } });
    expect(call.terms.deadlines).toMatchObject({ deposit: march(27), opening: march(27) });
  });
});

describe('a new sum', () => {
  it('for one lot changes that lot and the total', () => {
    const [call, later] = project(twoLots, { titled: '二标段', budgetFen: 120_0000_00 });
    expect(call.lots.map(({ budgetFen }) => budgetFen)).toEqual([800_0000_00, 120_0000_00]);
    expect([call, later].map(({ terms }) => budgetOf(terms))).toEqual([920_0000_00, 120_0000_00]);
  });

  it('for the whole call is no lot’s budget', () => {
    const [call, later] = project(twoLots, { budgetFen: 950_0000_00, depositFen: 0 });
    expect(call.lots.map(({ budgetFen }) => budgetFen)).toEqual([800_0000_00, 100_0000_00]);
    expect(later.told).toEqual(['保证金：不收取', '预算 由 900万元 改为 950万元']);
  });
});

describe('a new demand', () => {
  it.each([
    [holds('钢结构', '一级'), '建筑 二级 且 钢结构 一级'],
    [holds('市政', '三级'), '市政 三级'],
    [
      { type: 'any', of: [earlierDemand, holds('市政', '三级')] },
      '（建筑 二级 且 钢结构 三级） 或 市政 三级',
    ],
  ])(
    'adds to the old, or replaces the certificate that it names, or else the whole',
    (asked, expected) => {
      const [call] = project(twoLots, { titled: '一标段', requirements: { demand: asked } });
      expect(call.lots.map(({ requirements }) => describeDemand(requirements.demand))).toEqual([
        expected,
        '建筑 二级 且 钢结构 三级',
      ]);
    },
  );

  it('on the manager voids what was read of the old clause', () => {
    const manager = { specialties: ['建筑工程'], grade: '一级' };
    const [call, later] = project(
      { requirements: { manager, projectManager: '建筑工程一级注册建造师' } },
      { requirements: { waived: ['projectManager'] } },
    );
    expect(call.terms.requirements.manager).toBeNull();
    expect(later.told).toEqual(['项目负责人 由 建筑工程一级注册建造师 改为 无要求']);
  });
});

describe('a suspension', () => {
  const suspended = { titled: '二标段', suspended: true };

  it('has no countdown and does not close, while the other lot runs its aftermath', () => {
    const [call, later] = project(twoLots, suspended);
    expect([19, 21].map((day) => statusAt(march(day), 'tender', call))).toEqual([
      'open',
      'suspended',
    ]);
    expect([nextDeadlineAt(march(3), 'amendment', later), closingOf(call)]).toEqual([null, null]);
    expect(later.told).toEqual(['第二标段 招标状态：暂停']);
  });

  it.each([
    ['a new date', closing(29), march(29)],
    ['a resumption', { suspended: false }, march(20)],
    ['a resumption after the old close', { suspended: false, day: 25 }, null],
  ])('is lifted by %s', (_, lifting, close) => {
    const [call] = project(twoLots, suspended, { titled: '二标段', ...lifting });
    expect(call.lots[1]).toMatchObject({ suspended: false, deadlines: { bids: close } });
  });

  it('outlasts an amendment of something else', () => {
    expect(project(twoLots, suspended, { periodDays: 90 })[0].lots[1].suspended).toBe(true);
  });
});

describe('a doubtful deadline', () => {
  const doubtful = { doubts: [rival('deadlines.bids', march(10), march(25))] };

  it('reminds by its earliest reading ahead, and closes after the last', () => {
    const [call] = project(doubtful);
    expect([5, 12, 26].map((day) => nextDeadlineAt(march(day), 'tender', call))).toEqual([
      { name: 'bids', at: march(10), doubtful: true },
      { name: 'bids', at: march(25), doubtful: true },
      null,
    ]);
    expect(closingOf(call)).toBe(march(25));
  });

  it('is settled by a later statement, for the lot that it names', () => {
    const [call] = project(
      { ...doubtful, lots: twoLots.lots },
      { titled: '一标段', ...closing(25) },
    );
    expect(call.lots.map(({ doubts }) => doubts.length)).toEqual([0, 1]);
  });

  it('can come with an amendment', () => {
    expect(project(closing(8), doubtful)[1].told[0]).toBe(
      '投标截止 由 2026-03-08 09:30 改为 待核（2026-03-10 09:30 或 2026-03-25 09:30）',
    );
  });
});
