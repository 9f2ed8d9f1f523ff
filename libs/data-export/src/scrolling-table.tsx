import Table from '@mui/material/Table';
import TableBody from '@mui/material/TableBody';
import TableCell from '@mui/material/TableCell';
import TableContainer from '@mui/material/TableContainer';
import TableHead from '@mui/material/TableHead';
import TableRow from '@mui/material/TableRow';
import type { ReactNode } from 'react';

interface Props {
  label: string;
  headings: string[];
  /** The headings of columns that hold sums. */
  numeric?: string[];
  children: ReactNode;
}

/** A table that scrolls sideways on a narrow screen, by keyboard too. */
export function ScrollingTable({ label, headings, numeric = [], children }: Props) {
  return (
    <TableContainer role="region" aria-label={label} tabIndex={0}>
      <Table size="small">
        <TableHead>
          <TableRow>
            {headings.map((heading) => (
              <TableCell
                key={heading}
                align={numeric.includes(heading) ? 'right' : 'left'}
                sx={{ whiteSpace: 'nowrap' }}
              >
                {heading}
              </TableCell>
            ))}
          </TableRow>
        </TableHead>
        <TableBody>{children}</TableBody>
      </Table>
    </TableContainer>
  );
}
