import {
  dayMs,
  shanghaiDay,
  shanghaiDayNumber,
  shanghaiMinute,
  startOfShanghaiDay,
} from '@tw/vocabulary';
import { award, candidates, contract, failure } from './documents/after-bids';
import { amendment, intention, tender } from './documents/before-bids';
import { documentsInLots } from './documents/in-lots';
import { wan, type Document } from './documents/wording';
import { inventProject, type Project } from './project';

/** `.invalid` is reserved: no such host can exist. */
const site = 'https://demo.invalid';
const invented = '本条为演示数据，其中的项目、单位和金额均属虚构。';

const daysBack = 400;
/** Projects that are tendered later have approvals and intentions by now. */
const daysAhead = 120;

/** The weeks around today are busier, so that a small demo has fresh news in every trade. */
const projectsOn = (daysFromNow: number) => (daysFromNow >= -45 && daysFromNow <= 30 ? 9 : 1);

/** A day's projects depend on the day alone, so a demo that is filled again only gains the newest. */
function* projectsAround(now: number) {
  const today = startOfShanghaiDay(shanghaiDay(now));
  for (let day = -daysBack; day <= daysAhead; day++) {
    for (let serial = 0; serial < projectsOn(day); serial++)
      yield inventProject(today + day * dayMs, serial);
  }
}

function outcomeOf(project: Project) {
  if (project.failed) return [failure(project)];
  return project.trade.works
    ? [candidates(project), award(project)]
    : [award(project), contract(project)];
}

function documentsOf(project: Project): Document[] {
  const { announcedEarly, dates } = project;
  return [
    ...(announcedEarly ? [intention(project)] : []),
    tender(project),
    ...(dates.amended ? [amendment(project, dates.amended)] : []),
    ...outcomeOf(project),
  ];
}

/** Works that are tendered in lots, one each week of the last month. */
export function* projectsInLots(now: number) {
  const today = startOfShanghaiDay(shanghaiDay(now));
  for (let day = today - 30 * dayMs; day <= today; day += dayMs) {
    if (shanghaiDayNumber(day) % 7 !== 0) continue;
    const spare = Array.from({ length: 10 }, (_, at) => inventProject(day, 90 + at));
    yield* spare.filter(({ trade }) => trade.work === '施工').slice(0, 1);
  }
}

function* dossiersAround(now: number) {
  for (const project of projectsAround(now)) yield { project, documents: documentsOf(project) };
  for (const project of projectsInLots(now)) yield { project, documents: documentsInLots(project) };
}

/** Rows as a source would give them: a title, an address, a time and a page, and no facts. */
export function* inventNotices(now: number) {
  for (const { project, documents } of dossiersAround(now)) {
    for (const [step, { title, at, html }] of documents.entries()) {
      if (at > now) continue;
      yield {
        title,
        url: `${site}/notices/${project.number}/${step + 1}`,
        publishedAt: shanghaiMinute(at),
        html: `${html}<p>${invented}</p>`,
      };
    }
  }
}

function* approvedWorks(now: number) {
  for (const project of projectsAround(now)) {
    if (project.trade.work === '施工' && project.dates.approved <= now) yield project;
  }
}

const outline = ({ subject, owner, address, trade, budgetYuan }: Project) => ({
  项目名称: subject,
  建设单位: owner,
  建设地点: address,
  '总投资（万元）': wan(budgetYuan * 1.25),
  正文: `建设内容包括${trade.scope}。${invented}`,
});

export function* inventApprovals(now: number) {
  for (const project of approvedWorks(now)) {
    yield {
      ...outline(project),
      链接: `${site}/approvals/${project.number}`,
      审批事项: project.budgetYuan > 30_000_000 ? '可行性研究报告审批' : '投资项目备案',
      审批结果: '批复',
      日期: shanghaiDay(project.dates.approved),
    };
  }
}

export function* inventProposedProjects(now: number) {
  for (const project of approvedWorks(now)) {
    const { approved, intended, tendered } = project.dates;
    const [stage, since] = (
      [
        ['施工准备', tendered],
        ['设计', intended],
      ] as const
    ).find(([, at]) => at <= now) ?? ['立项', approved];
    yield {
      ...outline(project),
      链接: `${site}/proposed/${project.number}`,
      项目阶段: stage,
      项目类型: project.trade.sector,
      日期: shanghaiDay(since),
    };
  }
}
