import Table from '@mui/material/Table';
import TableBody from '@mui/material/TableBody';
import TableCell from '@mui/material/TableCell';
import TableContainer from '@mui/material/TableContainer';
import TableHead from '@mui/material/TableHead';
import TableRow from '@mui/material/TableRow';
import type { Theme } from '@mui/material/styles';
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
  /** Needed where a cell keeps state, such as an open dialog, while rows come and go. */
  rowKey?: (row: Row) => string | number | undefined;
  /** Stays a table on a phone: for a few narrow columns, or for the likeness of a spreadsheet. */
  keepsColumns?: boolean;
  /** Beyond it the rows scroll under their heading. */
  maxHeight?: string;
}

const wrapping = { minWidth: { xs: '7rem', sm: '10rem' }, overflowWrap: 'anywhere' };

/** Buttons name themselves, so a card shows this column without its title. */
const actionsTitle = '操作';

/** The first cell heads the card. The others follow under their titles, as many to a line as fit. */
const asCards = ({ breakpoints, palette, spacing }: Theme) => ({
  [breakpoints.down('sm')]: {
    '&, & > tbody': { display: 'block' },
    '& > thead': { display: 'none' },
    '& > tbody > tr': {
      display: 'flex',
      flexWrap: 'wrap',
      alignItems: 'baseline',
      gap: spacing(0.5, 2),
      padding: spacing(1.5, 2),
      borderTop: `1px solid ${palette.divider}`,
      ':first-of-type': { borderTop: 0 },
    },
    '& > tbody > tr > td': {
      display: 'flex',
      flexFlow: 'row wrap',
      alignItems: 'baseline',
      columnGap: spacing(0.75),
      minWidth: 0,
      padding: 0,
      border: 0,
      textAlign: 'left',
      whiteSpace: 'normal',
      ':empty, &[data-blank]': { display: 'none' },
      '::before': { content: 'attr(data-title)', color: palette.text.secondary },
      ':first-of-type': { display: 'block', width: '100%', fontWeight: 500 },
      [`&[data-title=${actionsTitle}]`]: { marginLeft: 'auto', columnGap: 0 },
      [`:first-of-type::before, &[data-title=${actionsTitle}]::before`]: { content: 'none' },
    },
  },
});

function Cell<Row>({ column, content }: { column: Column<Row>; content: ReactNode }) {
  const shown = content ?? '—';
  return (
    <TableCell
      align={column.align}
      data-title={column.title}
      data-blank={shown === '—' || undefined}
      sx={column.wraps ? wrapping : { whiteSpace: 'nowrap' }}
    >
      {shown}
    </TableCell>
  );
}

/** On a phone, the rows of three columns or more become cards, so that no button is out of sight. */
export function DataTable<Row>({
  label,
  columns,
  rowKey,
  keepsColumns,
  maxHeight,
  rows,
}: TableProps<Row> & { rows: Row[] }) {
  return (
    <TableContainer
      tabIndex={0}
      role="group"
      aria-label={label}
      sx={{ maxHeight, outlineOffset: -2 }}
    >
      <Table
        aria-label={label}
        stickyHeader={maxHeight !== undefined}
        sx={columns.length > 2 && !keepsColumns ? asCards : undefined}
      >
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
          {rows.map((row, at) => (
            <TableRow key={rowKey?.(row) ?? at}>
              {columns.map((column) => (
                <Cell key={column.title} column={column} content={column.cell(row)} />
              ))}
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </TableContainer>
  );
}
