import Box from '@mui/material/Box';
import { endpoint } from '@tw/api';
import { exportFieldLabels, type ExportField } from '@tw/contract';
import { previewExport } from '@tw/contract-exports';
import { DataTable, QueryState } from '@tw/ui';

const { useQuery: usePreview } = endpoint(previewExport).query({ quiet: true });

const clipped = { maxWidth: '15rem', overflow: 'hidden', textOverflow: 'ellipsis' };

export function PreviewTable({ id, fields }: { id: number; fields: ExportField[] }) {
  const preview = usePreview({ id, fields });
  const columns = fields.map((field, at) => ({
    title: exportFieldLabels[field],
    cell: (row: string[]) => (
      <Box title={row[at]} sx={clipped}>
        {row[at]}
      </Box>
    ),
  }));
  return (
    <QueryState query={{ ...preview, data: preview.currentData }}>
      {({ rows }) => <DataTable keepsColumns label="预览" columns={columns} rows={rows} />}
    </QueryState>
  );
}
