import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import LinearProgress from '@mui/material/LinearProgress';
import { searchPaths } from '@tw/contract';
import type { UploadReport, UploadView } from '@tw/contract-intake';
import { Figures, TextLink } from '@tw/ui';
import { formatCount } from '@tw/vocabulary';

function Counts({ report, stored }: { report: UploadReport; stored: boolean }) {
  const will = stored ? '' : '将';
  const counts = [
    ['读到', report.read],
    [`${will}新增`, report.added],
    [`${will}更新`, report.updated],
    ['已有且无变化', report.unchanged],
    ['被拒绝', report.rejected.total],
  ] as const;
  return (
    <Figures
      of={Object.fromEntries(counts.map(([label, count]) => [label, formatCount(count)]))}
      sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 5, dd: { typography: 'h1' } }}
    />
  );
}

function UploadStatus({ upload: { status, rowsDone, report, error } }: { upload: UploadView }) {
  const done = formatCount(rowsDone);
  if (status === 'failed') return <Alert severity="error">{error}</Alert>;
  if (status === 'undone') return '这次导入已撤销。如需重新导入，请再次上传。';
  if (status === 'checking' || !report)
    return (
      <>
        正在试运行，已读 {done} 行
        <LinearProgress aria-label="试运行进度" sx={{ mt: 1 }} />
      </>
    );
  if (status === 'importing')
    return (
      <>
        已处理 {done} / {formatCount(report.read)} 行。可以离开或刷新本页，导入不会中断。
        <LinearProgress
          aria-label="导入进度"
          variant="determinate"
          value={(100 * rowsDone) / report.read}
          sx={{ mt: 1 }}
        />
      </>
    );
  if (status === 'ready')
    return report.read === report.rejected.total
      ? '没有可导入的行，请按下方的原因调整。'
      : '试运行完成，尚未写入任何数据。请核对识别结果，有误可在最下方的“列对应”中调整。';
  return (
    <>
      导入完成。
      {report.as !== 'qualifications' && (
        <TextLink to={searchPaths[report.as]}>去查询页查看</TextLink>
      )}
    </>
  );
}

export function UploadSummary({ upload }: { upload: UploadView }) {
  const { status, report, batchId } = upload;
  return (
    <Box sx={{ display: 'grid', gap: 2 }}>
      <div role="status">
        <UploadStatus upload={upload} />
      </div>
      {report && (status === 'done' || batchId === null) && (
        <Counts report={report} stored={status === 'done'} />
      )}
    </Box>
  );
}
