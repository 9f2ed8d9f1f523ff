import { accountClosed } from '@tw/server-identity';
import type { UpToMembership } from '@tw/server-membership';
import { defineJob, every, handle, on } from '@tw/server-platform';
import { dayMs, hourMs } from '@tw/vocabulary';
import { batchRoutes } from './batches/batches.routes';
import { createBatches } from './batches/batches';
import { contactRoutes } from './contacts/contacts.routes';
import { correctionRoutes } from './decisions/corrections.routes';
import { byStaff } from './decisions/deciding';
import { decisionRoutes } from './decisions/decisions.routes';
import { erasureRoutes } from './erasures/erasures.routes';
import { erasureJobs } from './erasures/sweep';
import { createFirmStore } from './firms/store-firms';
import { createNoticeLookups } from './lookups/notice-lookups';
import { createOrganisationLookups } from './lookups/organisation-lookups';
import { createMarks, personalDataOf } from './marks/marks';
import { markRoutes } from './marks/marks.routes';
import { createLoading } from './catalogue/loading';
import { storedPages } from './catalogue/stored-pages';
import { mergeRoutes } from './organisations/merges.routes';
import { isNamed } from './organisations/own-name';
import { regroupJob } from './organisations/regrouping';
import { createDetails } from './presenting/detail.routes';
import { createBidders } from './presenting/fit';
import { createParticulars } from './presenting/particulars';
import { createNamesakes } from './projects/namesakes';
import { createSummaries } from './presenting/summaries';
import { createThreads } from './projects/threads';
import { qualityRoutes } from './quality/quality.routes';
import { createFactReports } from './reports/fact-reports';
import { noticesMigrations } from './storage/notices.migrations';
import { createRepositories } from './storage/repositories';
import type { Tables } from './storage/tables';
import { applyArrivedDates } from './writing/arrived-dates';
import { rereadJobs } from './writing/background-reread';
import { startDryRun } from './writing/dry-run';
import { createRefresh } from './writing/refresh';
import { reread, rereadNow, type RereadOptions } from './writing/reread';
import { createStore } from './writing/store';
import { createWriteLock } from './writing/write-lock';

/** Left by a migration, for notices that a changed rule bears on. */
const refreshNotices = defineJob<number[]>('notices.refresh');

const visitsKeptMs = 365 * dayMs;

export function createNotices(lower: UpToMembership) {
  const { platform, identity, membership, messaging } = lower;
  const db = platform.tables<Tables>();
  const repositories = createRepositories(db);
  const bidders = createBidders(identity, repositories);
  const summaries = createSummaries(platform.clock, membership, repositories, bidders);
  const writer = {
    platform,
    repositories,
    lock: createWriteLock(platform),
    refresh: createRefresh(platform, repositories),
  };
  const batches = createBatches(writer);
  const presenter = { ...lower, repositories, summaries };
  const details = createDetails(presenter);
  const reports = createFactReports(presenter, messaging);

  return {
    migrations: noticesMigrations,
    routes: [
      ...details.routes,
      ...markRoutes(presenter),
      ...contactRoutes(presenter),
      ...batchRoutes(batches),
      ...correctionRoutes(writer, reports),
      ...reports.routes,
      ...decisionRoutes(writer),
      ...mergeRoutes(writer),
      ...erasureRoutes(writer),
      ...qualityRoutes(repositories),
    ],
    jobs: [
      batches.job,
      handle(refreshNotices, (ids) => writer.lock.hold(() => writer.refresh(ids, byStaff))),
      regroupJob(writer),
      ...rereadJobs(writer),
      ...erasureJobs(writer),
      on(accountClosed, 'notices.erase-marks', ({ userId }) => repositories.marks.erase(userId)),
      on(accountClosed, 'notices.erase-reports', ({ userId }) =>
        repositories.reports.erase(userId),
      ),
      every(hourMs, 'notices.apply-arrived-dates', () => applyArrivedDates(writer)),
      every(dayMs, 'notices.forget-old-visits', () =>
        repositories.marks.removeVisitsBefore(platform.clock.now() - visitsKeptMs),
      ),
    ],

    ...createLoading(repositories),
    storedPages: (urls: string[]) => storedPages(repositories, urls),
    lookups: createNoticeLookups(db),
    organisations: createOrganisationLookups(db),
    batches,
    ...createStore(writer),
    hasCompany: writer.lock.hasCompany,
    storeFirms: createFirmStore(writer),
    dryRun: () => startDryRun(repositories),
    reread: (options?: RereadOptions) => reread(writer, options),
    rereadNow: (noticeIds: number[]) => rereadNow(writer, noticeIds),
    summaries: summaries.summaries,
    detail: details.detailOf,
    wording: details.wordingOf,
    ...createParticulars(platform.clock, repositories),
    namesakes: createNamesakes(platform.clock, repositories),
    thread: createThreads(repositories),
    successors: repositories.formerPages.successors,
    isNamed: async (name: string | null) => isNamed(await repositories.aliases.namesOf(name)),
    ...bidders,
    marks: createMarks(repositories),
    personalData: (userId: number) => personalDataOf(repositories, userId),
  };
}

export type Notices = ReturnType<typeof createNotices>;
export type UpToNotices = UpToMembership & { notices: Notices };
