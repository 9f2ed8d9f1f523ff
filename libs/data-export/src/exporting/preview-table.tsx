import TableCell from '@mui/material/TableCell';
import TableRow from '@mui/material/TableRow';
import { endpoint } from '@tw/api';
import { exportFieldLabels, previewExport, type ExportField } from '@tw/contract';
import { QueryState } from '@tw/ui';
import { ScrollingTable } from '../scrolling-table';

const { useQuery: usePreview } = endpoint(previewExport).query({ quiet: true });

const clipped = {
  maxWidth: '16rem',
  overflow: 'hidden',
  textOverflow: 'ellipsis',
  whiteSpace: 'nowrap',
};

export function PreviewTable({ id, fields }: { id: number; fields: ExportField[] }) {
  const preview = usePreview({ id, fields });
  return (
    <QueryState query={{ ...preview, data: preview.currentData }}>
      {({ rows }) => (
        <ScrollingTable label="预览" headings={fields.map((field) => exportFieldLabels[field])}>
          {rows.map((cells, row) => (
            <TableRow key={row}>
              {cells.map((cell, column) => (
                <TableCell key={column} title={cell} sx={clipped}>
                  {cell}
                </TableCell>
              ))}
            </TableRow>
          ))}
        </ScrollingTable>
      )}
    </QueryState>
  );
}
