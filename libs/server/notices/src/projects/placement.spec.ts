import type { NoticeKind } from '@tw/vocabulary';
import { complete } from '../records/layers';
import type { RecordColumns } from '../records/notice-record';
import { closingOf, nextDeadlineAt, settle, statusAt } from './placement';

const march = (day: number, time = '00:00') =>
  Date.parse(`2026-03-${String(day).padStart(2, '0')}T${time}+08:00`);

type Step = [kind: NoticeKind, day: number, facts?: RecordColumns, titleEnd?: string];

/** The placement of each step, in the order given. */
const project = (...steps: Step[]) =>
  settle(
    steps.map(([kind, day, facts, end = ''], id) => ({
      id,
      title: `青禾路改造工程${end}公告`,
      publishedAt: march(day),
      facts: complete({ ...facts, kind }),
    })),
  )
    .sort((a, b) => a.id - b.id)
    .map(({ placement }) => placement);

const closing = (day: number) => ({
  deadlines: { bids: march(day, '09:30'), opening: march(day, '09:30') },
});
const won = (firm: string, priceFen: number | null, lot: string | null = null) => ({
  members: [firm],
  lot,
  priceFen,
  rate: null,
});
const award = (firm: string, priceFen: number | null) => ({
  awards: [won(firm, priceFen)],
  awardFen: priceFen,
});
const outcomes = (...steps: Step[]) => project(...steps).map(({ outcome }) => outcome?.status);
const counted = (...steps: Step[]) =>
  project(...steps).map(({ countedAwardFen }) => countedAwardFen);

describe('deadlines', () => {
  it('follow the latest amendment, and each amendment says what it changed', () => {
    const [tender, first, second] = project(
      ['tender', 1, closing(20)],
      ['amendment', 5, closing(25)],
      ['amendment', 9, { deadlines: { bids: march(30, '09:30') } }],
    );
    expect([tender, first].map((placement) => placement?.terms.deadlines)).toMatchObject([
      closing(30).deadlines,
      closing(30).deadlines,
    ]);
    expect(tender?.amended).toBe(true);
    expect(second?.changes).toEqual([
      { lot: null, field: 'deadlines.bids', from: march(25, '09:30'), to: march(30, '09:30') },
      { lot: null, field: 'deadlines.opening', from: march(25, '09:30'), to: march(30, '09:30') },
    ]);
  });

  it.each([
    ['gives none', {}],
    ['quotes a time that is past', closing(3)],
    ['names the day without its hour', { deadlines: { bids: march(20) } }],
  ])('stay where an amendment %s', (_, facts) => {
    const [tender, amendment] = project(['tender', 1, closing(20)], ['amendment', 5, facts]);
    expect([tender?.terms.deadlines.bids, amendment?.changes]).toEqual([march(20, '09:30'), []]);
  });

  it('move only for the lot that is amended', () => {
    const lots = project(
      ['tender', 1, closing(20), '一标段'],
      ['tender', 1, closing(20), '二标段'],
      ['amendment', 5, closing(25), '第2标段'],
    );
    expect(lots.map(closingOf)).toEqual([20, 25, 25].map((day) => march(day, '09:30')));
  });

  it('stay for the supervision when the works under the same number are amended', () => {
    const [, supervision] = project(
      ['tender', 1, closing(20)],
      ['tender', 1, closing(20), '监理'],
      ['amendment', 5, closing(25)],
    );
    expect(supervision?.amended).toBe(false);
  });
});

describe('status', () => {
  const [call] = project([
    'tender',
    1,
    { deadlines: { documents: march(6), questions: march(10), bids: march(20) } },
  ]);

  it('follows the clock', () => {
    expect([march(20) - 1, march(20)].map((now) => statusAt(now, 'tender', call!))).toEqual([
      'open',
      'closed',
    ]);
  });

  it('names the next deadline that can shut a bidder out', () => {
    expect([2, 7, 21].map((day) => nextDeadlineAt(march(day), 'tender', call!)?.name)).toEqual([
      'documents',
      'bids',
      undefined,
    ]);
  });

  it('is unknown with no deadline, until a result closes the call', () => {
    expect(statusAt(march(2), 'tender', project(['tender', 1])[0]!)).toBeNull();
    expect(project(['tender', 1], ['candidates', 22], ['award', 26])[0]?.outcome).toEqual({
      status: 'awarded',
      at: march(22),
    });
  });

  it('closes the call with the nearest title, of several under one number', () => {
    expect(
      outcomes(['tender', 1, {}, '路灯'], ['tender', 1, {}, '绿化苗木'], ['award', 28, {}, '绿化']),
    ).toEqual([undefined, 'awarded', undefined]);
  });

  it('keeps the other lots in the running when one fails', () => {
    expect(outcomes(['tender', 1], ['failed', 9, {}, '二标段'])[0]).toBeUndefined();
  });
});

describe('rounds', () => {
  it('are lots where a site numbers several calls so on one day', () => {
    expect(outcomes(['tender', 1], ['tender', 9, {}, '(2)招标'])).toEqual([
      'retendered',
      undefined,
    ]);
    expect(
      outcomes(
        ['tender', 1, {}, '(2)招标'],
        ['tender', 1, {}, '(3)招标'],
        ['award', 28, {}, '(3)中标'],
      ),
    ).toEqual([undefined, 'awarded', undefined]);
  });

  it('begin again after a failure, whatever the title says', () => {
    const steps: Step[] = [
      ['tender', 1],
      ['failed', 9],
      ['tender', 10],
      ['award', 28],
    ];
    expect(project(...steps).map(({ round }) => round)).toEqual([1, 1, 2, 2]);
    expect(outcomes(...steps)).toEqual(['retendered', undefined, 'awarded', undefined]);
  });

  it('leave a re-tender open that appears on the day of the failure', () => {
    expect(
      outcomes(['tender', 1], ['tender', 9, closing(29), '二次招标'], ['failed', 9])[1],
    ).toBeUndefined();
  });
});

describe('an amount counts once', () => {
  it('across the candidates, the award and the contract', () => {
    expect(
      counted(
        ['candidates', 20, { awardFen: 900 }],
        ['award', 24, award('甲公司', 900)],
        ['contract', 28, award('甲公司', 899)],
      ),
    ).toEqual([null, 900, null]);
  });

  it('where only the contract gives it', () => {
    const [first, contract] = project(
      ['award', 24, award('甲公司', null)],
      ['contract', 28, award('甲公司', 900)],
    );
    expect([first?.wins, contract?.wins]).toEqual([[{ fen: 900 }], [null]]);
  });

  it('where every lot repeats the total', () => {
    const awards = [won('甲公司', 900, '一标段'), won('乙公司', 900, '二标段')];
    expect(counted(['award', 24, { awards, awardFen: 900 }])).toEqual([900]);
    expect(
      counted(
        ['award', 24, award('甲公司', 900), '一标段'],
        ['award', 24, award('乙公司', 900), '二标段'],
      ),
    ).toEqual([null, 900]);
  });

  it('but two lots of one price are both counted where the total says so', () => {
    const awards = [won('甲公司', 900, '一标段'), won('乙公司', 900, '二标段')];
    expect(counted(['award', 24, { awards, awardFen: 1800 }])).toEqual([1800]);
  });

  it('where each lot’s notice lists all the lots', () => {
    const facts = {
      awards: [won('甲公司', 400, '一标段'), won('乙公司', 500, '二标段')],
      awardFen: 900,
    };
    const lots = project(['award', 24, facts, '一标段'], ['award', 24, facts, '二标段']);
    expect(lots.map(({ wins }) => wins)).toEqual([
      [null, null],
      [{ fen: 400 }, { fen: 500 }],
    ]);
  });

  it('where a later award for the same title and lot replaces the earlier', () => {
    const awards = project(
      ['award', 20, award('甲公司', 900), '一标段'],
      ['award', 20, award('丙公司', 300), '二标段'],
      ['award', 27, award('乙公司', 950), '一标段'],
    );
    expect(awards.map(({ replaced, countedAwardFen }) => [replaced, countedAwardFen])).toEqual([
      [true, null],
      [false, 300],
      [false, 950],
    ]);
  });

  it('for a budget, at the latest round and as amended', () => {
    const steps: Step[] = [
      ['tender', 1, { budgetFen: 1000 }],
      ['tender', 10, { budgetFen: 1100 }, '二次招标'],
      ['amendment', 12, { budgetFen: 1200 }],
      ['award', 30, { budgetFen: 1200 }],
    ];
    expect(project(...steps).map(({ countedBudgetFen }) => countedBudgetFen)).toEqual([
      null,
      1200,
      null,
      null,
    ]);
  });
});
