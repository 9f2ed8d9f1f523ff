import {
  deadlineLabels,
  nameFirms,
  noticeAmountLabels,
  type DeadlineName,
  type NoticeDetail,
} from '@tw/contract';
import { formatMoney, formatTimeLeft, isUrgent } from '@tw/ui';
import { formatMoment } from '../moments';

interface Figure {
  label: string;
  /** Null where a bidder would look for the figure, and the notice is not known to give it. */
  value: string | null;
  field?: string;
  note?: string;
  colour?: string;
}

const money = (fen: number | null | undefined) => (fen == null ? null : formatMoney(fen));
const ifKnown = (figure: Figure) => (figure.value ? [figure] : []);

function deadlineFigure(
  { content, status, nextDeadline, bidsCloseAt }: NoticeDetail,
  name: DeadlineName,
  now: number,
): Figure {
  const at = name === 'bids' ? bidsCloseAt : (content?.deadlines[name] ?? null);
  const moved = content !== null && at !== content.facts.deadlines[name];
  const isRunning = at !== null && (status === 'open' || nextDeadline !== null);
  const note = [isRunning && formatTimeLeft(at, now), moved && '以变更后为准']
    .filter(Boolean)
    .join('，');
  const colour =
    isRunning && at > now ? (isUrgent(at, now) ? 'error.main' : 'success.main') : undefined;
  // The passage in this notice gives the old time.
  return {
    label: deadlineLabels[name],
    value: at === null ? null : formatMoment(at),
    field: moved ? undefined : `deadlines.${name}`,
    note,
    colour,
  };
}

/** The figures that head a notice of this kind. */
export function figuresOf(notice: NoticeDetail, now: number): Figure[] {
  const { collection, kind, amountFen, amountKind, awardRate, winners, content } = notice;
  const facts = content?.facts;
  const field =
    amountKind === 'award' ? 'awardFen' : amountFen === facts?.budgetFen ? 'budgetFen' : undefined;
  const amount = { label: noticeAmountLabels[amountKind], value: money(amountFen), field };
  if (collection !== 'notice') {
    const [stage, type] =
      collection === 'approval' ? ['审批结果', '审批事项'] : ['项目阶段', '项目类型'];
    return [
      amount,
      { label: stage, value: notice.stage },
      { label: type, value: notice.projectType },
    ].flatMap(ifKnown);
  }

  const deadlines = [
    ...ifKnown(deadlineFigure(notice, 'documents', now)),
    deadlineFigure(notice, 'bids', now),
  ];
  if (kind === 'tender' || kind === 'prequalification')
    return [
      amount,
      ...deadlines,
      ...ifKnown({ label: '投标保证金', value: money(facts?.depositFen), field: 'depositFen' }),
    ];
  if (kind === 'amendment') return [amount, ...deadlines].flatMap(ifKnown);

  return [
    { label: '中标人', value: nameFirms(winners, 2), field: 'awards' },
    amount,
    {
      label: '中标费率',
      value: awardRate && awardRate.length <= 30 ? awardRate : null,
      field: 'awardRate',
    },
    {
      label: '预算',
      value: amountKind === 'award' ? money(facts?.budgetFen) : null,
      field: 'budgetFen',
    },
  ].flatMap(ifKnown);
}
