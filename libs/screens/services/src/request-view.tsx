import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined';
import Box from '@mui/material/Box';
import Chip from '@mui/material/Chip';
import { useDownload } from '@tw/api';
import { serviceNames } from '@tw/contract';
import {
  downloadQueuedAttachment,
  downloadServiceAttachment,
  voidStatuses,
  type RequestDetail,
  type RequestEntry,
  type RequestSide,
  type RequestStatus,
} from '@tw/contract-services';
import { Aside, formatMinute, PageLayout, Panel, useTabTitle } from '@tw/ui';
import type { ReactNode } from 'react';
import { AnswerList } from './answer-list';
import { fileLabel } from './file-label';
import { RequestChip } from './status-chips';

const readers = {
  member: { names: { member: '我', staff: '服务顾问' }, fetchFile: downloadServiceAttachment },
  staff: { names: { member: '会员', staff: '客服' }, fetchFile: downloadQueuedAttachment },
};

const deeds: Record<RequestStatus, string> = {
  submitted: '提交了申请',
  accepted: '受理了申请',
  delivered: '完成了交付',
  declined: '谢绝了申请，次数已退回',
  cancelled: '撤销了申请，次数已退回',
};

function Entry({ entry, reader }: { entry: RequestEntry; reader: RequestSide }) {
  const { side, status, at, text, attachments } = entry;
  const { names, fetchFile } = readers[reader];
  const [download] = useDownload(fetchFile);
  return (
    <Box
      component="li"
      sx={{
        px: 1.5,
        py: 1,
        borderRadius: 1,
        bgcolor: side === reader ? 'grey.50' : 'action.selected',
      }}
    >
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'baseline', columnGap: 1 }}>
        <Box sx={{ flex: '1 0 auto', fontWeight: 500 }}>
          {names[side]}
          {status && deeds[status]}
        </Box>
        <Aside>{formatMinute(at)}</Aside>
      </Box>
      <Box sx={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>{text}</Box>
      {attachments.map((file) => (
        <Chip
          key={file.id}
          variant="outlined"
          icon={<FileDownloadOutlined />}
          label={fileLabel(file)}
          onClick={() => download({ id: file.id })}
          sx={{ mt: 0.5, mr: 1, bgcolor: 'background.paper' }}
        />
      ))}
    </Box>
  );
}

interface Props {
  request: RequestDetail;
  reader: RequestSide;
  /** Under the title, after the service and the number. */
  note?: string;
  actions?: ReactNode;
  /** The message form, which is drawn while the request takes messages. */
  children: ReactNode;
}

/** A request with its history, as the member or staff read it. */
export function RequestView({ request, reader, note, actions, children }: Props) {
  const { id, service, subject, status, answers, entries } = request;
  useTabTitle(subject);
  return (
    <PageLayout
      narrow
      title={subject}
      description={[serviceNames[service], `第 ${id} 号申请`, note].filter(Boolean).join(' · ')}
      actions={
        <>
          <RequestChip status={status} />
          {actions}
        </>
      }
    >
      <Panel title="申请内容">
        <AnswerList answers={answers} />
      </Panel>
      <Panel title="办理记录">
        <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2.5 }}>
          <Box component="ol" sx={{ m: 0, p: 0, listStyle: 'none', '& li + li': { mt: 1 } }}>
            {entries.map((entry) => (
              <Entry key={entry.id} entry={entry} reader={reader} />
            ))}
          </Box>
          {!voidStatuses.includes(status) && children}
        </Box>
      </Panel>
    </PageLayout>
  );
}
