import Box from '@mui/material/Box';
import Table from '@mui/material/Table';
import TableBody from '@mui/material/TableBody';
import TableCell from '@mui/material/TableCell';
import TableContainer from '@mui/material/TableContainer';
import TableHead from '@mui/material/TableHead';
import TableRow from '@mui/material/TableRow';
import type { ReactNode } from 'react';

export interface Column<Row> {
  title: string;
  /** Null or undefined shows as a dash. */
  cell: (row: Row) => ReactNode;
  align?: 'right';
  /** Holds long text, which breaks into lines. Other columns keep to one. */
  wraps?: boolean;
}

export interface TableProps<Row> {
  /** Names the table for a screen reader. */
  label: string;
  columns: Column<Row>[];
  rowKey: (row: Row) => string | number;
}

const wrapping = { minWidth: '10rem', overflowWrap: 'anywhere' };

/** On a narrow screen the table scrolls sideways, inside its panel. */
export function DataTable<Row>({
  label,
  columns,
  rowKey,
  rows,
}: TableProps<Row> & { rows: Row[] }) {
  return (
    <TableContainer tabIndex={0} role="group" aria-label={label} sx={{ outlineOffset: -2 }}>
      <Table aria-label={label}>
        <TableHead>
          <TableRow>
            {columns.map(({ title, align }) => (
              <TableCell key={title} align={align}>
                {title}
              </TableCell>
            ))}
          </TableRow>
        </TableHead>
        <TableBody sx={{ '& > :last-child > td': { border: 0 } }}>
          {rows.map((row) => (
            <TableRow key={rowKey(row)}>
              {columns.map(({ title, cell, align, wraps }) => (
                <TableCell
                  key={title}
                  align={align}
                  sx={wraps ? wrapping : { whiteSpace: 'nowrap' }}
                >
                  {cell(row) ?? '—'}
                </TableCell>
              ))}
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </TableContainer>
  );
}

/** A cell's second line, in grey. */
export function Aside({ children }: { children: ReactNode }) {
  return <Box sx={{ color: 'text.secondary', typography: 'caption' }}>{children}</Box>;
}
