import { ButtonLink } from '@tw/ui';
import Box from '@mui/material/Box';
import { entrustmentPath, paths, pathWith } from '@tw/contract';
import { endedTenderStatuses, type TenderSummary } from '@tw/contract-services';
import { ConfirmButton } from '@tw/ui/forms';
import { discard, withdraw } from './tender-endpoints';

export function TenderActions({ tender }: { tender: TenderSummary }) {
  const { id, type, project, status, amending, noticeId, replies } = tender;
  const live = status === 'published' || amending;
  const ended = endedTenderStatuses.includes(status);
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'flex-end' }}>
      {type === 'entrustment' && noticeId !== null && (
        <ButtonLink to={entrustmentPath(id)}>响应（{replies}）</ButtonLink>
      )}
      {!ended && (
        <ButtonLink to={pathWith(paths.editTender, id)}>
          {status === 'published' ? '变更' : '编辑'}
        </ButtonLink>
      )}
      {!ended && status !== 'published' && (
        <ConfirmButton
          danger
          label={amending ? '放弃变更' : '删除'}
          action={discard}
          input={{ id }}
        >
          {amending ? `“${project}”将保持已发布的内容。` : `删除“${project}”？删除后不能恢复。`}
        </ConfirmButton>
      )}
      {live && (
        <ConfirmButton danger label="撤回" action={withdraw} input={{ id }}>
          将立即为“{project}”发布终止公告，不能恢复。
        </ConfirmButton>
      )}
    </Box>
  );
}
