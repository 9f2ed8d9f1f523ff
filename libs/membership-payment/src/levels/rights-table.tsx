import Check from '@mui/icons-material/Check';
import Table from '@mui/material/Table';
import TableBody from '@mui/material/TableBody';
import TableCell from '@mui/material/TableCell';
import TableContainer from '@mui/material/TableContainer';
import TableHead from '@mui/material/TableHead';
import TableRow from '@mui/material/TableRow';
import { describeLimit, levelLimits, limitWords, type MemberLevel } from '@tw/contract';
import { formatPrice, right, rightLabels } from '@tw/vocabulary';
import { useEffect, useRef, type ReactNode } from 'react';
import { pricePeriodOf } from './level-words';

const has = (
  <Check titleAccess="有" color="success" sx={{ fontSize: '0.9rem', verticalAlign: 'middle' }} />
);
const lacks = '—';

const rows: { label: string; of: (level: MemberLevel) => ReactNode }[] = [
  {
    label: '价格',
    of: (level) =>
      level.rank === 0 ? '免费' : `${formatPrice(level.annualfees)}/${pricePeriodOf(level)}`,
  },
  ...levelLimits.map((limit) => ({
    label: limitWords[limit].label,
    of: (level: MemberLevel) =>
      level.rights[limit] === 0 ? lacks : describeLimit(level.rights, limit),
  })),
  ...right.options.map((name) => ({
    label: rightLabels[name],
    of: ({ rights }: MemberLevel) => (rights.granted.includes(name) ? has : lacks),
  })),
];

const rowName = { position: 'sticky', left: 0, bgcolor: 'background.paper' } as const;

export function RightsTable({ levels, chosen }: { levels: MemberLevel[]; chosen: MemberLevel }) {
  const marked = ({ id }: MemberLevel) => (id === chosen.id ? { bgcolor: 'action.selected' } : {});

  // A phone shows two or three levels at a time, and the chosen one should be among them.
  const table = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const heading = table.current?.querySelector<HTMLElement>('[aria-current=true]');
    if (!table.current || !heading) return;
    table.current.scrollLeft = heading.offsetLeft + heading.offsetWidth - table.current.clientWidth;
  }, [chosen.id]);

  return (
    <TableContainer
      ref={table}
      tabIndex={0}
      role="region"
      aria-label="会员权益对比"
      sx={{
        position: 'relative',
        maxHeight: 'min(30rem, 60dvh)',
        border: 1,
        borderColor: 'divider',
        borderRadius: 1.5,
      }}
    >
      <Table
        stickyHeader
        sx={{
          '& th, & td': { px: 1, py: 0.75, whiteSpace: 'nowrap' },
          '& tbody tr:last-child > *': { border: 0 },
        }}
      >
        <TableHead>
          <TableRow>
            <TableCell sx={{ left: 0, zIndex: 3 }}>权益</TableCell>
            {levels.map((level) => (
              <TableCell
                key={level.id}
                align="center"
                aria-current={level.id === chosen.id}
                sx={marked(level)}
              >
                {level.mlevelname}
              </TableCell>
            ))}
          </TableRow>
        </TableHead>
        <TableBody>
          {rows.map(({ label, of }) => (
            <TableRow key={label}>
              <TableCell component="th" scope="row" sx={rowName}>
                {label}
              </TableCell>
              {levels.map((level) => (
                <TableCell key={level.id} align="center" sx={marked(level)}>
                  {of(level)}
                </TableCell>
              ))}
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </TableContainer>
  );
}
