import { noticePath, type NoticeSummary } from '@tw/contract';
import { describePlace, MarkedText } from '@tw/notice-screens';
import { Aside, formatDay, TextLink, type Column } from '@tw/ui';
import { formatMoney, nameFirms, noticeKinds } from '@tw/vocabulary';

/** A summary falls back to the budget, which must not pass for what was awarded. */
function awarded({ amountKind, amountFen, awardRate }: NoticeSummary) {
  if (amountKind === 'award' && amountFen !== null)
    return <strong>{formatMoney(amountFen)}</strong>;
  return awardRate && <span style={{ whiteSpace: 'normal' }}>{awardRate}</span>;
}

export const awardColumns: Column<NoticeSummary>[] = [
  {
    title: '项目',
    wraps: true,
    cell: (award) => (
      <>
        <TextLink to={noticePath(award)}>
          <MarkedText text={award.title} hits={award.titleHits} />
        </TextLink>
        <Aside>
          {[noticeKinds[award.kind].label, describePlace(award), award.buyer]
            .filter(Boolean)
            .join(' · ')}
        </Aside>
      </>
    ),
  },
  { title: '中标人', wraps: true, cell: ({ winners }) => nameFirms(winners, 3) || null },
  { title: '中标金额', align: 'right', cell: awarded },
  {
    title: '发布日期',
    cell: ({ publishedAt }) => (publishedAt === null ? null : formatDay(publishedAt)),
  },
];
