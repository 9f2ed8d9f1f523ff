import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { discardUpload, type UploadView } from '@tw/contract-intake';
import { Panel, QueryState } from '@tw/ui';
import { ConfirmButton } from '@tw/ui/forms';
import { formatCount } from '@tw/vocabulary';
import { staffAction } from '../../staff-calls';
import { ChoicesPanel } from './choices-panel';
import { NoticesPreview } from './notices-preview';
import { Questions } from './questions';
import { RemarksPanel } from './remarks-panel';
import { UndoButton } from './undo-button';
import { UploadChip } from './upload-status';
import { UploadSummary } from './upload-summary';
import { useUpload } from './use-upload';

const discard = staffAction(discardUpload);

export function UploadDetail({ id, onClose }: { id: number; onClose: () => void }) {
  const { query, pending, choose, start } = useUpload(id);

  function actionsFor({ name, status, report, batchId, choices }: UploadView) {
    if (status === 'undone') return null;
    if (batchId !== null)
      return (
        <>
          <UndoButton batchId={batchId} name={name} />
          {status === 'failed' && (
            <Button variant="contained" onClick={start}>
              继续导入
            </Button>
          )}
        </>
      );
    const rows = report ? report.read - report.rejected.total : 0;
    return (
      <>
        <ConfirmButton
          danger
          label="放弃"
          done="已放弃"
          action={discard}
          input={{ id }}
          onDone={onClose}
        >
          文件将从服务器删除，数据不会有任何变化。
        </ConfirmButton>
        {status === 'failed' ? (
          <Button variant="contained" onClick={() => choose(choices)}>
            重新试运行
          </Button>
        ) : (
          <Button
            variant="contained"
            disabled={status !== 'ready' || !!pending || rows === 0}
            onClick={start}
          >
            导入{rows > 0 && ` ${formatCount(rows)} 行`}
          </Button>
        )}
      </>
    );
  }

  function draw(upload: UploadView) {
    const { name, status, report, batchId, choices } = upload;
    const title = (
      <Box component="span" sx={{ overflowWrap: 'anywhere' }}>
        {name} <UploadChip status={status} />
      </Box>
    );
    return (
      <>
        <Panel title={title} actions={actionsFor(upload)}>
          <UploadSummary upload={upload} />
        </Panel>
        {report && batchId === null && (
          <Questions report={report} choices={pending ?? choices} onChange={choose} />
        )}
        {report && <RemarksPanel id={id} report={report} />}
        {report && batchId === null && (
          <>
            <NoticesPreview report={report} />
            <ChoicesPanel report={report} choices={pending ?? choices} onChange={choose} />
          </>
        )}
      </>
    );
  }

  return (
    <>
      <Button onClick={onClose} sx={{ alignSelf: 'start' }}>
        ‹ 返回上传与记录
      </Button>
      <QueryState query={query}>{draw}</QueryState>
    </>
  );
}
