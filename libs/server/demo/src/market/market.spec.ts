import { readNotice } from '@tw/notice-reader';
import { dayMs, lotsOf } from '@tw/vocabulary';
import { award, candidates } from './documents/after-bids';
import { amendment, intention, tender } from './documents/before-bids';
import { documentsInLots } from './documents/in-lots';
import { inventNotices, projectsInLots } from './market';
import { inventProject } from './project';

const now = Date.parse('2026-03-05T10:00:00+08:00');

it('invents a few thousand notices, the same each time, none after now', () => {
  const notices = [...inventNotices(now)];
  expect(notices.length).toBeGreaterThan(2000);
  expect([...inventNotices(now)]).toEqual(notices);
  expect(new Set(notices.map(({ url }) => url)).size).toBe(notices.length);
  expect(notices.filter(({ publishedAt }) => publishedAt > '2026-03-05 10:00')).toEqual([]);
  expect(notices.filter(({ html }) => !html.includes('演示数据'))).toEqual([]);
});

it('never rewrites a notice when it is asked again later', () => {
  const earlier = new Map([...inventNotices(now)].map((notice) => [notice.url, notice]));
  const again = [...inventNotices(now + 3 * dayMs)].filter(({ url }) => earlier.has(url));
  expect(again.length).toBeGreaterThan(2000);
  expect(again).toEqual(again.map(({ url }) => earlier.get(url)));
});

it('writes works in two lots, and an amendment that the reader gives to the second alone', () => {
  const projects = [...projectsInLots(now)];
  expect(projects.length).toBeGreaterThan(2);
  for (const project of projects) {
    const [call, change] = documentsInLots(project).map(
      ({ title, html, at }) => readNotice({ title, html, publishedAt: at }).facts,
    );
    const { days, trade, dates, budgetYuan } = project;
    const share = (part) => expect.closeTo(budgetYuan * 100 * part, -5);
    expect(lotsOf(call)).toMatchObject([
      {
        budgetFen: share(0.4),
        periodDays: days,
        requirements: { demand: { grade: trade.works.grades[0] } },
      },
      { budgetFen: share(0.6), periodDays: days + 60, deadlines: { bids: dates.firstDeadline } },
    ]);
    expect(change.lots).toMatchObject([
      {
        name: '第2标段',
        budgetFen: share(0.65),
        deadlines: { bids: dates.firstDeadline + 7 * dayMs },
      },
    ]);
  }
});

it.each(Array.from({ length: 40 }, (_, serial) => serial))(
  'writes project %i so that the reader finds its facts',
  (serial) => {
    const project = inventProject(Date.parse('2026-01-05T00:00:00+08:00'), serial);
    const { owner, agent, number, place, budgetYuan, dates, offers, trade, grade } = project;
    const read = ({ title, html, at }) => readNotice({ title, html, publishedAt: at }).facts;
    const budgetFen = Math.round(budgetYuan * 100);
    const shared = { projectNo: number, buyer: owner, agent, province: place.province };

    expect(read(intention(project))).toMatchObject({ kind: 'intention', buyer: owner, budgetFen });
    expect(read(tender(project))).toMatchObject({
      ...shared,
      kind: 'tender',
      budgetFen,
      deadlines: { documents: dates.documentsClose, bids: dates.firstDeadline },
      requirements: {
        consortiumAllowed: project.consortiumAllowed,
        qualifications: trade.works ? [{ grade }] : [],
      },
    });
    expect(read(amendment(project, dates.tendered))).toMatchObject({
      ...shared,
      kind: 'amendment',
      deadlines: { bids: dates.bidsClose === dates.firstDeadline ? null : dates.bidsClose },
    });
    expect(read(candidates(project)).candidates).toMatchObject(
      offers.map(({ firm }, index) => ({ members: [firm], rank: index + 1 })),
    );
    expect(read(award(project))).toMatchObject({
      ...shared,
      awards: [{ members: [offers[0].firm] }],
      awardFen: Math.round(offers[0].priceYuan * 100),
    });
  },
);
