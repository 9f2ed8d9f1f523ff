import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Chip from '@mui/material/Chip';
import Typography from '@mui/material/Typography';
import { noticeStatusLabels, type NoticeDetail, type NoticeStatus } from '@tw/contract';
import { MarkedText } from '@tw/notice-screens';
import { formatDay, Inline } from '@tw/ui';
import { isPostedLate, judgedKinds, noticeKinds } from '@tw/vocabulary';
import { NoticeActions } from './notice-actions';
import { regionName } from './region-name';

function kindOf({ collection, kind }: NoticeDetail) {
  return { notice: noticeKinds[kind].label, approval: '审批项目', proposed: '拟在建项目' }[
    collection
  ];
}

const statusColours: Partial<Record<NoticeStatus, 'success' | 'warning'>> = {
  open: 'success',
  suspended: 'warning',
};

interface Props {
  notice: NoticeDetail;
  onToBody: () => void;
}

export function NoticeHeading({ notice, onToBody }: Props) {
  const { status, round, publishedAt, quota } = notice;
  // A call's body stands under its requirements, fit, rivals and prices.
  const isBodyFar = judgedKinds.includes(notice.kind) && Boolean(notice.content?.body.text);
  const notes = [
    notice.muted && '已屏蔽该项目',
    publishedAt === null ? '发布日期不详' : `${formatDay(publishedAt)} 发布`,
    isPostedLate(notice.kind, publishedAt, notice.bidsCloseAt) &&
      '发布日期待核：晚于投标截止，可能是转载',
    regionName(notice),
    notice.buyer,
    quota && `今日已看全文 ${quota.used}/${quota.limit} 条`,
  ].flatMap((note) => note || []);

  return (
    <Box sx={{ p: 2 }}>
      <Typography variant="h1">
        <MarkedText text={notice.title} hits={notice.titleHits} />
      </Typography>
      <Inline sx={{ mt: 1, gap: 1.5, justifyContent: 'space-between' }}>
        <Inline sx={{ flex: '1 1 20rem', columnGap: 1, rowGap: 0.5, color: 'text.secondary' }}>
          <Chip size="small" variant="outlined" color="primary" label={kindOf(notice)} />
          {status && (
            <Chip
              size="small"
              color={statusColours[status] ?? 'default'}
              label={noticeStatusLabels[status]}
            />
          )}
          {notice.memberPublished && <Chip size="small" variant="outlined" label="会员发布" />}
          {round > 1 && <Chip size="small" variant="outlined" label={`第 ${round} 次招标`} />}
          {notes.map((note) => (
            <Box component="span" key={note} sx={{ mr: 0.5 }}>
              {note}
            </Box>
          ))}
        </Inline>
        <Inline sx={{ gap: 0.75, displayPrint: 'none' }}>
          <NoticeActions notice={notice} />
          {isBodyFar && <Button onClick={onToBody}>直达正文</Button>}
        </Inline>
      </Inline>
    </Box>
  );
}
