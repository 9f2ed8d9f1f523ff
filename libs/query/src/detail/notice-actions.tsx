import Star from '@mui/icons-material/Star';
import StarBorder from '@mui/icons-material/StarBorder';
import VisibilityOffOutlined from '@mui/icons-material/VisibilityOffOutlined';
import Button from '@mui/material/Button';
import IconButton from '@mui/material/IconButton';
import { toast, useAppDispatch } from '@tw/api';
import type { NoticeDetail } from '@tw/contract';
import { useMarkCalls } from '@tw/notice-screens';
import { Slot } from '@tw/ui';
import { noticeEndpoint } from './notice-endpoint';
import { outward } from './outward';

function useNoticeMarks(notice: NoticeDetail) {
  const { id, starred, muted } = notice;
  const dispatch = useAppDispatch();
  const { sendStar, sendMute } = useMarkCalls();

  async function mark(
    sent: Promise<{ error?: unknown }>,
    marks: Partial<NoticeDetail>,
    message: string,
  ) {
    if ((await sent).error) return;
    dispatch(noticeEndpoint.patch((cached) => cached.id === id && Object.assign(cached, marks)));
    toast.success(message);
  }

  return {
    toggleStar: () =>
      mark(
        sendStar(notice, !starred),
        { starred: !starred },
        starred ? '已取消收藏' : '已收藏，并关注该项目的后续公告',
      ),
    toggleMute: () =>
      mark(
        sendMute(notice, !muted),
        { muted: !muted },
        muted ? '已取消屏蔽' : '已屏蔽该项目，它的公告不再出现',
      ),
  };
}

export function NoticeActions({ notice }: { notice: NoticeDetail }) {
  const { toggleStar, toggleMute } = useNoticeMarks(notice);
  const { starred, muted, content } = notice;
  const muteLabel = muted ? '取消屏蔽' : '屏蔽该项目';
  const source = content?.sources[0];

  return (
    <>
      <Slot name="noticeActions" props={{ notice }} />
      <Button
        variant="outlined"
        startIcon={starred ? <Star /> : <StarBorder />}
        onClick={() => void toggleStar()}
      >
        {starred ? '已收藏' : '收藏'}
      </Button>
      {source && (
        <Button variant="outlined" color="secondary" {...outward(source.url)}>
          查看原文
        </Button>
      )}
      <IconButton
        size="small"
        title={muteLabel}
        aria-label={muteLabel}
        color={muted ? 'warning' : 'default'}
        onClick={() => void toggleMute()}
      >
        <VisibilityOffOutlined fontSize="small" />
      </IconButton>
    </>
  );
}
