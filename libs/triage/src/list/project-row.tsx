import Box from '@mui/material/Box';
import Checkbox from '@mui/material/Checkbox';
import { noticeStatusLabels } from '@tw/contract';
import type { TriageCall, TriageRow } from '@tw/contract-triage';
import { FitTag, Tag } from '@tw/notice-screens';
import { formatAgo, formatMinute, formatTimeLeft, isUrgent, useNow } from '@tw/ui';
import { deadlineLabels } from '@tw/vocabulary';
import { useEffect, useRef } from 'react';
import { describeCounty, describeState, describeSum, lotCountOf } from '../wording';
import { clipped, columns, narrow } from './columns';

const remark = { typography: 'caption', color: 'text.secondary' };
const figure = {
  textAlign: 'right',
  [narrow]: { display: 'flex', alignItems: 'baseline', gap: 0.5 },
};
const tones = { pending: 'changed', followed: 'decided', dropped: 'plain' } as const;

function Deadline({ call: { nextDeadline, status }, now }: { call: TriageCall; now: number }) {
  if (!nextDeadline)
    return <Box sx={remark}>{status ? noticeStatusLabels[status] : '截止见原文'}</Box>;
  const { name, at, doubtful } = nextDeadline;
  return (
    <>
      <Box title={formatMinute(at)} sx={{ color: isUrgent(at, now) ? 'error.main' : undefined }}>
        {doubtful ? '待核' : formatTimeLeft(at, now)}
      </Box>
      <Box sx={{ ...remark, whiteSpace: 'nowrap' }}>
        {deadlineLabels[name].replace(/获取|截止/g, '')} {formatMinute(at).slice(5, 10)}
      </Box>
    </>
  );
}

interface Props {
  row: TriageRow;
  lookers: string[];
  isCurrent: boolean;
  isTicked: boolean;
  onOpen: () => void;
  onToggle: () => void;
}

export function ProjectRow({ row, lookers, isCurrent, isTicked, onOpen, onToggle }: Props) {
  const now = useNow();
  const [lead] = row.calls;
  const lots = lotCountOf(row);
  const state = describeState(row);
  const element = useRef<HTMLElement>(null);
  useEffect(() => {
    if (isCurrent) element.current?.scrollIntoView({ block: 'nearest' });
  }, [isCurrent]);

  return (
    <Box
      ref={element}
      role="row"
      aria-current={isCurrent}
      onClick={onOpen}
      sx={{
        ...columns,
        minHeight: '2.6rem',
        scrollMarginTop: 'var(--frame-top)',
        cursor: 'pointer',
        bgcolor: isCurrent ? 'action.selected' : undefined,
        boxShadow: ({ palette }) => (isCurrent ? `inset 3px 0 ${palette.primary.main}` : 'none'),
      }}
    >
      <Box role="cell" onClick={(event) => event.stopPropagation()}>
        <Checkbox
          checked={isTicked}
          onChange={onToggle}
          slotProps={{ input: { 'aria-label': `选择 ${lead.title}` } }}
        />
      </Box>
      <Box role="cell" sx={{ minWidth: 0, width: '100%' }}>
        <Box
          title={lead.title}
          sx={{
            ...clipped,
            fontWeight: lookers.length > 0 ? 400 : 600,
            [narrow]: { whiteSpace: 'normal' },
          }}
        >
          {lead.title}
        </Box>
        <Box sx={{ ...remark, ...clipped, '& > *': { mr: 1 }, [narrow]: { whiteSpace: 'normal' } }}>
          <span>{describeCounty(lead)}</span>
          {lots > 1 && <Tag tone="plain">{lots} 个标段</Tag>}
          {state && (
            <Tag tone={tones[row.state]} title={state}>
              {state}
            </Tag>
          )}
          {lookers.length > 0 && <span>{lookers.join('、')}看过</span>}
          {lead.publishedAt !== null && <span>{formatAgo(lead.publishedAt, now)}</span>}
        </Box>
      </Box>
      <Box role="cell" sx={figure}>
        <Box sx={lead.amountFen === null ? remark : { fontWeight: 600, whiteSpace: 'nowrap' }}>
          {describeSum(lead)}
        </Box>
        {row.calls.length > 1 && lead.amountFen !== null && <Box sx={remark}>本标段</Box>}
      </Box>
      <Box role="cell" sx={{ display: 'flex', '& > span': { flex: '0 1 auto' } }}>
        {lead.fit && <FitTag fit={lead.fit} />}
      </Box>
      <Box role="cell" sx={{ ...figure, whiteSpace: 'nowrap' }}>
        {lead.periodDays === null ? <Box sx={remark}>—</Box> : `${lead.periodDays} 天`}
      </Box>
      <Box role="cell" sx={figure}>
        <Deadline call={lead} now={now} />
      </Box>
    </Box>
  );
}
