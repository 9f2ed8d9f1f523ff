import { forecastWindowDays } from '@tw/contract-insight';
import type { NoticeLookups } from '@tw/server-notices';
import { addDays, shanghaiDay, sum, upfrontKinds, type NoticeKind } from '@tw/vocabulary';
import type { ForecastRow } from '../insight.migrations';
import { readExpectedMonths, readTerm } from './wording';

type DatedNotice = Awaited<ReturnType<NoticeLookups['datedOfProjects']>>[number];

export interface ReadNotice extends DatedNotice {
  text: string;
  stage: string | null;
  amountFen: number | null;
}

/** Any of these shows that a procurement has begun. */
export const begunKinds: NoticeKind[] = [
  'prequalification',
  'tender',
  'amendment',
  'candidates',
  'award',
  'failed',
  'contract',
];
const wonKinds: NoticeKind[] = ['award', 'contract'];

const refused = /不予|不同意|未通过|不通过|退回|退件|撤销|撤回|作废|终止/;
/** Services that are needed again when their term ends, as a study or a design is not. */
const recurring =
  /物业|保洁|保安|安保|环卫|清扫|清运|运维|运行|运营|维护|维保|养护|管护|租赁|租用|配送|餐饮|食堂|保险|外包|托管|劳务|洗涤|巡查/;

/** Sites file 单一来源公示 among their previews, but nobody else can bid for what it announces. */
const isUpfront = ({ collection, kind, title }: DatedNotice) =>
  collection === 'notice' && upfrontKinds.includes(kind) && !title.includes('单一来源');
const isApproval = ({ collection }: DatedNotice) => collection === 'approval';
const isServiceWon = ({ kind, workType, title }: DatedNotice) =>
  wonKinds.includes(kind) && workType === '服务' && recurring.test(title);

export const mayForetell = (notice: DatedNotice) =>
  isUpfront(notice) || isApproval(notice) || isServiceWon(notice);

function forecastFrom(notice: ReadNotice, source: ForecastRow['source'], anchor?: string) {
  const { id, projectId, title, titleKey, province, city, industry, buyer, publishedAt } = notice;
  const day = anchor ?? shanghaiDay(publishedAt);
  return {
    ...{ id, projectId, source, title, titleKey, province, city, industry, buyer, publishedAt },
    amountFen: notice.amountFen,
    fromDay: addDays(day, forecastWindowDays[source].from),
    toDay: addDays(day, forecastWindowDays[source].to),
    basis: 'assumed',
    quote: null,
    quotedId: id,
    contractEndsOn: null,
    followedBy: null,
  } satisfies ForecastRow;
}

type Rule = (project: ReadNotice[]) => ForecastRow | null;

const fromIntention: Rule = (project) => {
  const begun = project.find(({ kind }) => begunKinds.includes(kind));
  const notice = project.findLast(
    (one) => isUpfront(one) && one.publishedAt <= (begun?.publishedAt ?? Infinity),
  );
  if (!notice) return null;
  const months = readExpectedMonths(notice.text, shanghaiDay(notice.publishedAt));
  return {
    ...forecastFrom(notice, 'intention'),
    ...(months && { fromDay: months.from, toDay: months.to, basis: 'stated', quote: months.quote }),
    followedBy: begun?.id ?? null,
  };
};

const fromApproval: Rule = (project) => {
  const notice = project.findLast(isApproval);
  return notice && !refused.test(notice.stage ?? '') ? forecastFrom(notice, 'approval') : null;
};

/** A result often leaves out the term that the call for bids gave. */
const fromContract: Rule = (project) => {
  const notice = project.findLast(isServiceWon);
  if (!notice) return null;
  for (const { id, text } of [notice, ...project.toReversed()]) {
    const term = readTerm(text, shanghaiDay(notice.publishedAt));
    if (!term) continue;
    const awards = project.flatMap(({ countedAwardFen }) => countedAwardFen ?? []);
    return {
      ...forecastFrom(notice, 'contract', term.endsOn),
      amountFen: awards.length > 0 ? sum(awards) : null,
      basis: 'term',
      quote: term.quote,
      quotedId: id,
      contractEndsOn: term.endsOn,
    };
  }
  return null;
};

/** What one project's notices, oldest first, say is coming. */
export const forecastsOf = (project: ReadNotice[]) =>
  [fromIntention, fromApproval, fromContract].flatMap((rule) => rule(project) ?? []);
