import Box from '@mui/material/Box';
import { noticePath, type NoticeContent, type TimelineEntry } from '@tw/contract';
import { formatDay, Panel, TextLink } from '@tw/ui';
import { formatMoney, nameFirms, noticeKinds } from '@tw/vocabulary';
import { ChangeList } from './change-list';

const step = {
  position: 'relative',
  pl: 2,
  pb: 1.5,
  ml: 0.5,
  borderLeft: 2,
  borderColor: 'divider',
  '&:last-of-type': { pb: 0, borderColor: 'transparent' },
  '&::before': {
    content: '""',
    position: 'absolute',
    left: -6,
    top: 6,
    width: 10,
    height: 10,
    borderRadius: '50%',
    bgcolor: 'text.disabled',
  },
  '&[aria-current]::before': { bgcolor: 'primary.main' },
};

function Step({ entry, isThis }: { entry: TimelineEntry; isThis: boolean }) {
  const { collection, kind, round, publishedAt, winners, amountFen, amountKind, replaced } = entry;
  const names = {
    notice: noticeKinds[kind].label,
    approval: entry.projectType,
    proposed: entry.stage,
  };
  const name = names[collection] ?? '项目信息';
  const result = [
    nameFirms(winners, 3),
    amountKind === 'award' && amountFen !== null && formatMoney(amountFen),
  ];

  return (
    <Box component="li" aria-current={isThis ? 'step' : undefined} sx={step}>
      <Box sx={{ display: 'flex', justifyContent: 'space-between', gap: 1 }}>
        <Box component="span" sx={{ fontWeight: 600 }}>
          {name}
          {round > 1 && `（第 ${round} 次）`}
          {replaced && '（已被取代）'}
        </Box>
        <Box component="span" sx={{ flex: 'none', color: 'text.secondary' }}>
          {publishedAt === null ? '日期不详' : formatDay(publishedAt)}
        </Box>
      </Box>
      {isThis ? (
        <Box sx={{ color: 'text.secondary' }}>当前公告</Box>
      ) : (
        <TextLink to={noticePath(entry)}>{entry.title}</TextLink>
      )}
      <Box sx={{ typography: 'caption' }}>
        <ChangeList changes={entry.changes} most={4} />
        {result.filter(Boolean).join('，')}
      </Box>
    </Box>
  );
}

export function TimelinePanel({
  noticeId,
  content: { timeline, timelineOmitted },
}: {
  noticeId: number;
  content: NoticeContent;
}) {
  const note =
    timelineOmitted > 0
      ? `另有 ${timelineOmitted} 条公告超出会员权限或显示上限，未列出。`
      : timeline.length === 1 && '暂未收录该项目的其他公告，收藏后可跟踪进展。';

  return (
    <Panel title="项目进展">
      <Box
        component="ol"
        aria-label="项目进展"
        sx={{ m: 0, p: 0, pl: 0.25, listStyle: 'none', maxHeight: '28rem', overflowY: 'auto' }}
      >
        {timeline.map((entry) => (
          <Step key={entry.id} entry={entry} isThis={entry.id === noticeId} />
        ))}
      </Box>
      {note && <Box sx={{ mt: 1, typography: 'caption', color: 'text.secondary' }}>{note}</Box>}
    </Panel>
  );
}
