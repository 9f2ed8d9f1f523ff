import Table from '@mui/material/Table';
import TableBody from '@mui/material/TableBody';
import TableCell from '@mui/material/TableCell';
import TableContainer from '@mui/material/TableContainer';
import TableHead from '@mui/material/TableHead';
import TableRow from '@mui/material/TableRow';
import { formatMeasure, type Figures } from '@tw/charts';
import { TextLink } from '@tw/ui';

interface Props<Row> extends Figures<Row> {
  title: string;
  linkOf: (row: Row) => string | undefined;
}

export function FiguresTable<Row>({
  title,
  dimension,
  rows,
  labelOf,
  linkOf,
  measures,
}: Props<Row>) {
  return (
    <TableContainer tabIndex={0} role="group" aria-label={`${title}数据`}>
      <Table aria-label={title} sx={{ '& th, & td': { px: { xs: 1, sm: 2 } } }}>
        <TableHead>
          <TableRow>
            <TableCell>{dimension}</TableCell>
            {measures.map(({ label }) => (
              <TableCell key={label} align="right">
                {label}
              </TableCell>
            ))}
          </TableRow>
        </TableHead>
        <TableBody>
          {rows.map((row, index) => {
            const to = linkOf(row);
            return (
              <TableRow key={index} hover>
                <TableCell component="th" scope="row" sx={{ minWidth: '8.5rem' }}>
                  {to ? <TextLink to={to}>{labelOf(row)}</TextLink> : labelOf(row)}
                </TableCell>
                {measures.map(({ label, unit, of }) => (
                  <TableCell key={label} align="right" sx={{ whiteSpace: 'nowrap' }}>
                    {formatMeasure(of(row), unit)}
                  </TableCell>
                ))}
              </TableRow>
            );
          })}
        </TableBody>
      </Table>
    </TableContainer>
  );
}
