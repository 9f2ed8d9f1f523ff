import Table from '@mui/material/Table';
import TableBody from '@mui/material/TableBody';
import TableCell from '@mui/material/TableCell';
import TableContainer from '@mui/material/TableContainer';
import TableHead from '@mui/material/TableHead';
import TableRow from '@mui/material/TableRow';
import type { ReactNode } from 'react';

interface Props<Row> {
  label: string;
  rows: Row[];
  /** The first is the row's name, and the only one that wraps. */
  columns: { title: string; numeric?: boolean; cell: (row: Row) => ReactNode }[];
  maxHeight?: string;
}

export function Listing<Row>({ label, rows, columns, maxHeight }: Props<Row>) {
  return (
    <TableContainer tabIndex={0} role="group" aria-label={`${label}数据`} sx={{ maxHeight }}>
      <Table aria-label={label} stickyHeader={maxHeight !== undefined}>
        <TableHead>
          <TableRow>
            {columns.map(({ title, numeric }) => (
              <TableCell key={title} align={numeric ? 'right' : 'left'}>
                {title}
              </TableCell>
            ))}
          </TableRow>
        </TableHead>
        <TableBody>
          {rows.map((row, index) => (
            <TableRow key={index} hover>
              {columns.map(({ title, numeric, cell }, at) => (
                <TableCell
                  key={title}
                  align={numeric ? 'right' : 'left'}
                  sx={at === 0 ? { minWidth: '8rem' } : { whiteSpace: 'nowrap' }}
                >
                  {cell(row)}
                </TableCell>
              ))}
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </TableContainer>
  );
}
