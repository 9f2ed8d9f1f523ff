import Alert from '@mui/material/Alert';
import AlertTitle from '@mui/material/AlertTitle';
import {
  noticePath,
  noticeStatusLabels,
  type NoticeContent,
  type NoticeDetail,
} from '@tw/contract';
import { TextLink } from '@tw/ui';
import { ChangeList } from './change-list';

/** What the reader must know before trusting the body: that it has been amended, closed or replaced. */
export function ProjectAlerts({
  notice,
  content,
}: {
  notice: NoticeDetail;
  content: NoticeContent;
}) {
  const { timeline, changes } = content;
  const position = timeline.findIndex(({ id }) => id === notice.id);
  const later = timeline.slice(position + 1);
  const amendment = later.findLast(({ kind }) => kind === 'amendment');
  const { status, amended } = notice;
  const isOver =
    status !== null && !['open', 'suspended', 'closed'].includes(status) && later.length > 0;

  return (
    <>
      {changes.length > 0 && (
        <Alert severity="info" role="note">
          <AlertTitle>本次变更</AlertTitle>
          <ChangeList changes={changes} />
        </Alert>
      )}
      {amended && (
        <Alert severity="warning" role="note">
          <AlertTitle>本公告发布后已有变更，正文可能已过时</AlertTitle>
          <ChangeList changes={content.changedSince} most={12} />
          {amendment && (
            <TextLink to={noticePath(amendment)} color="inherit" underline="always">
              查看最新的变更公告
            </TextLink>
          )}
        </Alert>
      )}
      {isOver && (
        <Alert severity="info" role="note">
          本次招标{noticeStatusLabels[status]}，详见项目进展。
        </Alert>
      )}
      {timeline[position]?.replaced && (
        <Alert severity="warning" role="note">
          本结果已被之后的公告取代，详见项目进展。
        </Alert>
      )}
    </>
  );
}
