import Box from '@mui/material/Box';
import { noticeAmountLabels, noticeStatusLabels, type NoticeSummary } from '@tw/contract';
import { formatDay, formatMinute, formatTimeLeft, isUrgent } from '@tw/ui';
import { dayMs, deadlineLabels, formatMoney } from '@tw/vocabulary';
import type { ReactNode } from 'react';
import { clipped, narrow, wide } from './row-layout';

interface FigureProps {
  area: string;
  label: ReactNode;
  colour?: string;
  children?: ReactNode;
}

/** A value over its name in a wide list, and after it in a narrow one, where a name alone is not worth a line. */
function Figure({ area, label, colour, children }: FigureProps) {
  return (
    <Box
      sx={{
        gridArea: area,
        display: 'flex',
        alignItems: 'baseline',
        columnGap: 0.5,
        minWidth: 0,
        mt: 0.25,
        [wide]: { flexDirection: 'column-reverse', alignItems: 'flex-end', rowGap: 0.5, mt: 0 },
        [narrow]: children ? undefined : { display: 'none' },
      }}
    >
      <Box sx={{ typography: 'caption', color: 'text.secondary', whiteSpace: 'nowrap' }}>
        {label}
      </Box>
      <Box
        sx={{
          ...clipped,
          maxWidth: '100%',
          color: colour,
          fontWeight: colour === 'text.secondary' ? 400 : 600,
        }}
      >
        {children}
      </Box>
    </Box>
  );
}

interface Props {
  notice: NoticeSummary;
  now: number;
}

function RowAmount({
  notice: { amountFen, amountKind, awardRate, doubtful },
}: Pick<Props, 'notice'>) {
  if (amountFen !== null)
    return (
      <Figure area="amount" label={noticeAmountLabels[amountKind]}>
        {formatMoney(amountFen)}
      </Figure>
    );
  if (doubtful.some((field) => field.startsWith(amountKind === 'award' ? 'award' : 'budget')))
    return (
      <Figure area="amount" label={noticeAmountLabels[amountKind]} colour="warning.main">
        待核
      </Figure>
    );
  if (awardRate === null) return <Figure area="amount" label="金额不详" />;
  return (
    <Figure area="amount" label="中标费率" colour="text.secondary">
      <span title={awardRate}>{awardRate}</span>
    </Figure>
  );
}

const nearMs = 120 * dayMs;

/** `03-05 14:30`, or far from now `2025-03-05`: the column has no room for both. Midnight stands for a day with no hour given. */
function formatDeadline(at: number, now: number) {
  if (Math.abs(at - now) > nearMs) return formatDay(at);
  return formatMinute(at).replace(/^\d+-| 00:00$/g, '');
}

function RowDeadline({ notice: { nextDeadline, status, bidsCloseAt }, now }: Props) {
  if (nextDeadline) {
    const { name, at, doubtful, lot } = nextDeadline;
    const left = doubtful ? '待核' : formatTimeLeft(at, now);
    return (
      <Figure
        area="deadline"
        label={`${deadlineLabels[name]} ${formatDeadline(at, now)}`}
        colour={isUrgent(at, now) ? 'error.main' : doubtful ? 'warning.main' : 'success.main'}
      >
        {lot ? <span title={lot}>{`${left} · ${lot}`}</span> : left}
      </Figure>
    );
  }
  if (status === null) return null;
  if (status === 'suspended')
    return (
      <Figure area="deadline" label="时间另行通知" colour="warning.main">
        {noticeStatusLabels[status]}
      </Figure>
    );
  const label =
    bidsCloseAt === null
      ? '截止时间见原文'
      : `${deadlineLabels.bids} ${formatDeadline(bidsCloseAt, now)}`;
  return (
    <Figure area="deadline" label={label} colour="text.secondary">
      {noticeStatusLabels[status]}
    </Figure>
  );
}

export const hasDeadline = ({ nextDeadline, status }: NoticeSummary) =>
  nextDeadline !== null || status !== null;

const together = {
  gridArea: 'figures',
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'baseline',
  columnGap: 1.5,
  minWidth: 0,
  [wide]: { display: 'contents' },
};

/** How much, and by when. */
export const RowFigures = ({ notice, now }: Props) => (
  <Box sx={together}>
    <RowAmount notice={notice} />
    <RowDeadline notice={notice} now={now} />
  </Box>
);
