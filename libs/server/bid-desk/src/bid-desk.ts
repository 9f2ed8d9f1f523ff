import { accountClosed } from '@tw/server-identity';
import { on } from '@tw/server-platform';
import { bidDeskMigrations } from './bid-desk.migrations';
import { createCalendars } from './calendar/calendars';
import { cardRoutes } from './cards/cards.routes';
import { createDesk } from './cards/desk';
import { entryRoutes } from './cards/entries.routes';
import { managedBidsAmong } from './cards/managed-bids';
import { cardDataOf, eraseCardData } from './cards/personal-data';
import { createPipeline } from './cards/pipeline';
import { reminderJobs } from './dates/reminders';
import { depositRoutes } from './deposits/deposits.routes';
import { createLedger } from './deposits/ledger';
import { enteredRoutes } from './entered/entered.routes';
import { followingJobs } from './following/following';
import { watchHolidays } from './holidays/holiday-watch';
import { holidayRoutes } from './holidays/holidays.routes';
import type { LowerLibs } from './lower-libs';

export function createBidDesk(lower: LowerLibs) {
  const desk = createDesk(lower);
  const pipeline = createPipeline(desk);
  const ledger = createLedger(desk);
  const calendars = createCalendars(desk);
  lower.identity.whenKeysEnd(calendars.erase);
  const holidayWatch = watchHolidays(lower, desk.holidays);

  return {
    migrations: bidDeskMigrations,
    routes: [
      ...cardRoutes(desk, pipeline),
      ...entryRoutes(desk),
      ...enteredRoutes(desk),
      ...depositRoutes(ledger),
      ...calendars.routes,
      ...holidayRoutes(desk.holidays),
    ],
    checks: [holidayWatch.check],
    jobs: [
      holidayWatch.job,
      ...followingJobs(desk),
      ...reminderJobs(desk),
      on(accountClosed, 'bid-desk.erase', async ({ userId }) => {
        await eraseCardData(desk, userId);
        await calendars.erase(userId);
      }),
    ],

    workingDays: desk.holidays.workingDays,
    optionsFor: pipeline.optionsFor,
    managedBids: async (accountId: number, exceptNoticeId: number) =>
      managedBidsAmong(
        (await desk.cards.withManager(accountId)).filter(
          ({ proceedings }) => !proceedings.steps.some(({ id }) => id === exceptNoticeId),
        ),
      ),
    addCard: pipeline.add,
    changeCard: pipeline.change,
    cardsOf: desk.cards.outlinesOf,
    isUntouched: pipeline.isUntouched,
    withdrawCard: pipeline.withdraw,
    inTurn: desk.inTurn,
    team: { of: desk.team.of, directory: desk.team.directory },
    saveDeposit: ledger.save,
    personalData: (userId: number) => cardDataOf(desk, userId),
  };
}

export type BidDesk = ReturnType<typeof createBidDesk>;
