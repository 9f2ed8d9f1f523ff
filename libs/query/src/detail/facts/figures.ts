import { noticeAmountLabels, type NoticeDetail } from '@tw/contract';
import { formatTimeLeft, isUrgent } from '@tw/ui';
import {
  deadlineLabels,
  formatMoney,
  nameFirms,
  nameLots,
  readingsOf,
  termFields,
  type DeadlineName,
  type DoubtField,
} from '@tw/vocabulary';
import { termsOf } from '../terms/lot-terms';

interface Figure {
  label: string;
  /** Null where a bidder would look for the figure, and the notice is not known to give it. */
  value: string | null;
  field?: string;
  /** It is not what this notice says, so no passage shows it. */
  isChanged?: boolean;
  note?: string;
  colour?: string;
}

const money = (fen: number | null | undefined) => (fen == null ? null : formatMoney(fen));
const ifKnown = (figure: Figure) => (figure.value ? [figure] : []);
const formatTime = termFields['deadlines.bids'].format;

const doubted = { value: '待核', note: '各种说法见下方', colour: 'warning.main' };

/** Among the lots that are running, the earliest that is still ahead, else the last. */
function deadlineFigure(notice: NoticeDetail, name: DeadlineName, now: number): Figure {
  const { content, status, nextDeadline, bidsCloseAt } = notice;
  const field = `deadlines.${name}` as const;
  const figure = { label: deadlineLabels[name], field };
  if (status === 'suspended')
    return name === 'bids'
      ? {
          ...figure,
          value: '已暂停',
          isChanged: true,
          note: '时间另行通知',
          colour: 'warning.main',
        }
      : { ...figure, value: null };

  const lots = content?.lots.filter(({ suspended }) => !suspended) ?? [];
  const times = lots.flatMap((lot) => readingsOf(lot, name)).sort((a, b) => a - b);
  const at =
    times.find((time) => time > now) ?? times.at(-1) ?? (name === 'bids' ? bidsCloseAt : null);
  if (at === null) return { ...figure, value: notice.doubtful.includes(field) ? '待核' : null };
  const own = lots.filter(({ deadlines }) => deadlines[name] === at);
  if (content && times.length > 0 && own.length === 0) return { ...figure, ...doubted };

  const isChanged = !!content && !!own[0] && termsOf(content).termOf(own[0], field).isChanged;
  const isRunning = status === 'open' || nextDeadline !== null;
  const note = [
    own.length < (content?.lots.length ?? 0) && nameLots(own.flatMap((lot) => lot.name ?? [])),
    isRunning && formatTimeLeft(at, now),
    isChanged && '以变更后为准',
  ];
  const colour =
    isRunning && at > now ? (isUrgent(at, now) ? 'error.main' : 'success.main') : undefined;
  return {
    ...figure,
    value: formatTime(at),
    isChanged,
    note: note.filter(Boolean).join('，'),
    colour,
  };
}

function depositFigure({ content }: NoticeDetail): Figure {
  const figure = { label: '投标保证金', field: 'depositFen' };
  if (!content) return { ...figure, value: null };
  const term = termsOf(content).shared('depositFen');
  if (!term) return { ...figure, value: '各标段不同', isChanged: true };
  if (term.isDoubtful) return { ...figure, ...doubted };
  return { ...figure, value: term.text, isChanged: term.isChanged };
}

/** The sum awarded or the budget, and where there is neither, the project's rough size. */
function amountFigure({
  amountFen,
  amountKind,
  doubtful,
  content,
  lotCount,
}: NoticeDetail): Figure {
  const isAward = amountKind === 'award';
  const figure = {
    label: noticeAmountLabels[amountKind],
    field: isAward ? 'awardFen' : 'budgetFen',
  };
  if (amountFen !== null) {
    const isChanged = !isAward && amountFen !== content?.facts.budgetFen;
    const note = lotCount > 1 && !isAward ? `${lotCount} 个标段合计` : undefined;
    return { ...figure, value: formatMoney(amountFen), isChanged, note };
  }
  const doubts: DoubtField[] = isAward ? ['awardFen', 'awards'] : ['budgetFen'];
  if (doubts.some((field) => doubtful.includes(field))) return { ...figure, ...doubted };
  const estimate = isAward ? null : money(content?.facts.estimateFen);
  if (!estimate) return { ...figure, value: null };
  return {
    label: '投资估算',
    field: 'estimateFen',
    value: estimate,
    note: '项目的大致规模，不是预算',
  };
}

/** The figures that head a notice of this kind. */
export function figuresOf(notice: NoticeDetail, now: number): Figure[] {
  const { collection, kind, amountKind, awardRate, winners, content } = notice;
  const facts = content?.facts;
  const amount = amountFigure(notice);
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
    return [amount, ...deadlines, ...ifKnown(depositFigure(notice))];
  if (kind === 'amendment') return [amount, ...deadlines].flatMap(ifKnown);

  return [
    { label: '中标人', value: nameFirms(winners, 2), field: 'awards' },
    amount,
    { label: '预计招标月份', value: facts?.plannedMonth ?? null, field: 'plannedMonth' },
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
