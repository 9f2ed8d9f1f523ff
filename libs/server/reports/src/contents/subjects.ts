import { industry, noticeQuery, type ReportKind, type ReportSubject } from '@tw/contract';
import type { Insight } from '@tw/server-insight';
import { Refusal, type Viewer } from '@tw/server-platform';
import type { Search } from '@tw/server-search';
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
    return industryContents(await insight.marketFor({ query, withOutliers: false }, viewer), query);
  }

  /** A real report: on the industry with the most notices, or on the firm that wins most often in it. */
  async function sampleOf(kind: ReportKind) {
    const everything = noticeQuery.parse({});
    const { industries = [] } = await search.aggregate(search.unrestricted(everything), [
      'industries',
    ]);
    const largest = industries.flatMap(({ value }) => industry.safeParse(value).data ?? []);
    const query = { ...everything, industries: largest.slice(0, 1) };
    const market = await insight.marketFor({ query, withOutliers: false }, null);
    const [leader] = market.winners.toSorted((a, b) => b.wins - a.wins);
    if (!leader) throw new Refusal('conflict', '收录的公告还太少，暂时没有样例');
    return kind === 'industry'
      ? industryContents(market, query)
      : enterpriseContents(await insight.portraitFor({ name: leader.name }, null));
  }

  return { preview, contentsOf, sampleOf };
}

export type Subjects = ReturnType<typeof createSubjects>;
