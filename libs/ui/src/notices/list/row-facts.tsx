import Box from '@mui/material/Box';
import {
  dayMs,
  deadlineLabels,
  noticeAmountLabels,
  noticeKinds,
  noticeStatusLabels,
  shortProvince,
  type NoticeKind,
  type NoticeSummary,
} from '@tw/contract';
import type { ReactNode } from 'react';
import { formatMoney } from '../../text/money';
import { formatAgo, formatDay, formatMinute, formatTimeLeft } from '../../text/time';
import { FitTag, Tag, type Tone } from './tag';

const toneOfKind: Record<NoticeKind, Tone> = {
  intention: 'early',
  preview: 'early',
  prequalification: 'calling',
  tender: 'calling',
  amendment: 'changed',
  candidates: 'decided',
  award: 'decided',
  contract: 'decided',
  failed: 'plain',
  other: 'plain',
};

function placeOf({ province, city }: NoticeSummary) {
  if (province === null) return null;
  return city === null || city === province
    ? shortProvince(province)
    : `${shortProvince(province)} · ${city}`;
}

const clipped = { minWidth: 0, overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' };

/** What kind of notice it is, where and when, and who is behind it. */
export function RowFacts({ notice, now }: { notice: NoticeSummary; now: number }) {
  const { collection, kind, publishedAt, winners } = notice;
  const facts = [
    publishedAt === null ? '日期不详' : formatAgo(publishedAt, now),
    placeOf(notice),
    collection === 'notice' ? notice.workType : notice.projectType,
    notice.buyer,
    winners.length > 0 &&
      `中标：${winners.slice(0, 2).join('、')}${winners.length > 2 ? `等 ${winners.length} 家` : ''}`,
  ];
  return (
    <Box
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        columnGap: 1.5,
        rowGap: 0.25,
        color: 'text.secondary',
        typography: 'body2',
      }}
    >
      {collection === 'notice' ? (
        <Tag tone={toneOfKind[kind]}>{noticeKinds[kind].label}</Tag>
      ) : (
        notice.stage && <Tag tone="early">{notice.stage}</Tag>
      )}
      {notice.fit && <FitTag fit={notice.fit} />}
      {notice.memberPublished && <Tag tone="plain">会员发布</Tag>}
      {notice.amended && <Tag tone="changed">有变更</Tag>}
      {notice.round > 1 && <Tag tone="plain">第 {notice.round} 次招标</Tag>}
      {facts.map(
        (fact, position) =>
          fact && (
            <Box key={position} component="span" sx={clipped}>
              {fact}
            </Box>
          ),
      )}
    </Box>
  );
}

interface FigureProps {
  area: string;
  label: ReactNode;
  colour?: string;
  children?: ReactNode;
}

/** A value over its name in a wide list, and after it in a narrow one. */
function Figure({ area, label, colour, children }: FigureProps) {
  return (
    <Box
      sx={{
        gridArea: area,
        alignSelf: 'baseline',
        flexWrap: 'wrap',
        display: 'flex',
        alignItems: 'baseline',
        columnGap: 0.5,
        minWidth: 0,
        mt: 0.25,
        mr: 1.5,
        '@container (min-width: 760px)': {
          flexFlow: 'column-reverse nowrap',
          alignSelf: 'start',
          alignItems: 'flex-end',
          rowGap: 0.5,
          m: 0,
        },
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

export function RowAmount({
  notice: { amountFen, amountKind, awardRate },
}: {
  notice: NoticeSummary;
}) {
  if (amountFen !== null)
    return (
      <Figure area="amount" label={noticeAmountLabels[amountKind]}>
        {formatMoney(amountFen)}
      </Figure>
    );
  if (awardRate === null) return <Figure area="amount" label="金额不详" />;
  return (
    <Figure area="amount" label="中标费率" colour="text.secondary">
      <span title={awardRate}>{awardRate}</span>
    </Figure>
  );
}

const urgentMs = 3 * dayMs;

const nearMs = 120 * dayMs;

/** `03-05 14:30`, or far from now `2025-03-05`: the column has no room for both. Midnight stands for a day with no hour given. */
function formatDeadline(at: number, now: number) {
  if (Math.abs(at - now) > nearMs) return formatDay(at);
  return formatMinute(at).replace(/^\d+-| 00:00$/g, '');
}

export function RowDeadline({
  notice: { nextDeadline, status, bidsCloseAt },
  now,
}: {
  notice: NoticeSummary;
  now: number;
}) {
  if (nextDeadline) {
    const { name, at } = nextDeadline;
    return (
      <Figure
        area="deadline"
        label={`${deadlineLabels[name]} ${formatDeadline(at, now)}`}
        colour={at - now < urgentMs ? 'error.main' : 'success.main'}
      >
        {formatTimeLeft(at, now)}
      </Figure>
    );
  }
  if (status === null) return null;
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
