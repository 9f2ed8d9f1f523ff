import { noticeAmountLabels, type NoticeSummary } from '@tw/contract';
import { deadlineLabels, describeChange, distinct, shanghaiMinute } from '@tw/vocabulary';

const [mostChanges, longestChange] = [4, 120];

const clipped = (line: string) =>
  line.length > longestChange ? `${[...line].slice(0, longestChange).join('')}…` : line;

function changesLine(all: NoticeSummary[]) {
  const lines = distinct(all.flatMap(({ latestChanges }) => latestChanges.map(describeChange)));
  const rest = lines.length > mostChanges ? [`另有 ${lines.length - mostChanges} 项变更`] : [];
  return [...lines.slice(0, mostChanges).map(clipped), ...rest].join('；');
}

function deadlineLine({ nextDeadline: next }: NoticeSummary) {
  if (!next) return '';
  const line = `${deadlineLabels[next.name]} ${shanghaiMinute(next.at)}`;
  return `${next.lot ? `${next.lot} ` : ''}${line}${next.doubtful ? '（待核）' : ''}`;
}

/** What a push says of a notice's terms as they hold today. `all` are the notices of its entry. */
export function termLinesOf(notice: NoticeSummary, all: NoticeSummary[]) {
  const { amountFen, amountKind, doubtful, lotCount, suspendedLots, status } = notice;
  const amountField = amountKind === 'award' ? 'award' : 'budget';
  const isAmountDoubtful =
    amountFen === null && doubtful.some((one) => one.startsWith(amountField));
  return [
    isAmountDoubtful && `${noticeAmountLabels[amountKind]}待核`,
    lotCount > 1 && `${lotCount} 个标段`,
    changesLine(all),
    status === 'suspended' && '已暂停，时间另行通知',
    status === 'open' && suspendedLots > 0 && `${suspendedLots} 个标段已暂停`,
    deadlineLine(notice),
  ];
}
