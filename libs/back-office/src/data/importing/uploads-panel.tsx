import { listUploads, type ListedUpload } from '@tw/contract-intake';
import { DataTable, formatMinute, Panel, QueryState, TextLink, type Column } from '@tw/ui';
import { formatCount } from '@tw/vocabulary';
import { staffQuery } from '../../staff-calls';
import { usePolling } from '../use-polling';
import { FileDrop } from './file-drop';
import { isUnderWay, UploadChip } from './upload-status';

const useUploads = staffQuery(listUploads);

export function UploadsPanel({ onUploaded }: { onUploaded: (id: number) => void }) {
  const uploads = useUploads(undefined, { refetchOnMountOrArgChange: true });
  usePolling(uploads, uploads.data?.some(isUnderWay));

  const columns: Column<ListedUpload>[] = [
    {
      title: '最近上传',
      wraps: true,
      cell: ({ id, name }) => <TextLink to={`?upload=${id}`}>{name}</TextLink>,
    },
    { title: '状态', cell: ({ status }) => <UploadChip status={status} /> },
    {
      title: '大小',
      align: 'right',
      cell: ({ bytes }) => `${formatCount(Math.ceil(bytes / 1024))} KB`,
    },
    { title: '上传时间', cell: ({ at }) => formatMinute(at) },
  ];

  return (
    <Panel flush title="上传文件">
      <FileDrop onUploaded={onUploaded} />
      <QueryState query={uploads}>
        {(rows) =>
          rows.length > 0 && (
            <DataTable label="最近上传" columns={columns} rows={rows} rowKey={({ id }) => id} />
          )
        }
      </QueryState>
    </Panel>
  );
}
