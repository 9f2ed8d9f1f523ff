import {
  correctNotice,
  getCuratedNotice,
  readClauses,
  valuesLike,
  type NoticeCorrection,
} from '@tw/contract-curation';
import { route } from '@tw/server-platform';
import { changeOfTerm } from '@tw/vocabulary';
import { pagesOf } from '../catalogue/loading';
import { changedSince } from '../catalogue/stored-notice';
import { cleanValues } from '../records/statement';
import type { FactReports } from '../reports/fact-reports';
import type { Writer } from '../writing/writer';
import { composeRuled } from './compose-ruled';
import { correctedPaths, revised } from './corrected';
import { byStaff, caseOf } from './deciding';
import { assertPossible } from './impossible';
import { readTypedClauses } from './typed-clauses';
import { correctionOf, ownAndCopies } from './rulings';

export const correctionRoutes = (
  { platform, repositories, lock, refresh }: Writer,
  reports: FactReports,
) => [
  route(getCuratedNotice, async ({ input }) => {
    const { notice, pages, rulings } = await caseOf(repositories, input.id);
    return {
      ...notice,
      changedSince: changedSince(notice),
      corrected: Object.keys(correctionOf(pages, rulings)) as (keyof NoticeCorrection)[],
      sources: pagesOf(pages).map(({ url }) => url),
    };
  }),

  route(readClauses, async ({ input }) => readTypedClauses(input)),

  route(
    correctNotice,
    ({ input }) =>
      lock.hold(async () => {
        const { id, values, withdraw, reason } = cleanValues(input);
        const { notice, pages, rulings } = await caseOf(repositories, id);
        const correction = revised(correctionOf(pages, rulings), values, withdraw);
        const at = platform.clock.now();
        assertPossible(
          values,
          composeRuled(pages, rulings, at),
          composeRuled(pages, rulings, at, correction),
        );

        await repositories.decisions.add(
          {
            kind: 'correction',
            noticeId: id,
            title: notice.title,
            correction: JSON.stringify(correction),
            reason,
            at,
          },
          ownAndCopies(pages, rulings).own,
        );
        await refresh([id], byStaff);
        const paths = correctedPaths(values);
        // What an amendment has set still shows as it did, so a report of it is not answered.
        const amended = changedSince((await caseOf(repositories, id)).notice);
        await reports.settle(
          id,
          ({ field, lot }) =>
            paths.has(lot === null ? `${field}` : `lots.${lot}.${field}`) &&
            !changeOfTerm(amended, field, lot),
          'corrected',
        );
      }),
    async ({ input: { id, values } }) => {
      const { notice } = await caseOf(repositories, id);
      return { about: notice.title, values: valuesLike(values, notice) };
    },
  ),
];
