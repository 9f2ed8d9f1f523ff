import type { ReportKind, ReportSubject } from '@tw/contract-reports';
import type { Insight } from '@tw/server-insight';
import type { Viewer } from '@tw/server-platform';
import type { Search } from '@tw/server-search';
import { industry, noticeQuery } from '@tw/vocabulary';
import { anonymousMarket, anonymousPortrait, asSample } from './anonymous';
import { enterpriseChapters, enterpriseContents } from './enterprise';
import { industryChapters, industryContents, industryTitle } from './industry';

export const chapterTitles: Record<ReportKind, string[]> = {
  enterprise: Object.keys(enterpriseChapters),
  industry: Object.keys(industryChapters),
};

export function createSubjects({ insight, search }: { insight: Insight; search: Search }) {
  async function preview(subject: ReportSubject, viewer: Viewer) {
    if (subject.kind === 'enterprise') {
      const { name, notices } = await insight.profileFor({ id: subject.organisationId }, viewer);
      return { title: name, notices };
    }
    const notices = await search.count(await search.restrict(subject.query, viewer));
    return { title: industryTitle(subject.query), notices };
  }

  async function contentsOf(subject: ReportSubject, viewer: Viewer) {
    if (subject.kind === 'enterprise')
      return enterpriseContents(await insight.portraitFor({ id: subject.organisationId }, viewer));
    const { query } = subject;
    return industryContents(await insight.marketFor({ query }, viewer), query);
  }

  /**
   * On the industry with the most notices, or on the firm that wins most often in it. No level
   * limits its figures, so it names nobody. Null where nobody has won anything.
   */
  async function sampleOf(kind: ReportKind) {
    const everything = noticeQuery.parse({});
    const { industries = [] } = await search.aggregate(search.unrestricted(everything), [
      'industries',
    ]);
    const largest = industries.flatMap(({ value }) => industry.safeParse(value).data ?? []);
    const query = { ...everything, industries: largest.slice(0, 1) };
    const market = await insight.marketFor({ query }, null);
    const [leader] = market.winners.toSorted((a, b) => b.wins - a.wins);
    if (!leader) return null;
    const contents =
      kind === 'industry'
        ? industryContents(anonymousMarket(market), query)
        : enterpriseContents(
            anonymousPortrait(await insight.portraitFor({ name: leader.name }, null)),
          );
    return asSample(contents);
  }

  return { preview, contentsOf, sampleOf };
}

export type Subjects = ReturnType<typeof createSubjects>;
