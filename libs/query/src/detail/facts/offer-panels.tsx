import Box from '@mui/material/Box';
import Table from '@mui/material/Table';
import TableBody from '@mui/material/TableBody';
import TableCell from '@mui/material/TableCell';
import TableHead from '@mui/material/TableHead';
import TableRow from '@mui/material/TableRow';
import type { Award, NoticeFacts, PartyRole } from '@tw/contract';
import { Panel, Slot } from '@tw/ui';
import type { ReactNode } from 'react';
import { Evidenced } from '../body/evidence';

interface Column<Row> {
  label: string;
  cell: (row: Row) => ReactNode;
  align?: 'right';
}

interface Props<Row> {
  title: string;
  field: string;
  note?: string;
  rows: Row[];
  columns: Column<Row>[];
}

/** A column that is empty in every row is left out. */
function TablePanel<Row>({ title, field, note, rows, columns }: Props<Row>) {
  if (rows.length === 0) return null;
  const shown = columns.filter(({ cell }) => rows.some((row) => cell(row) !== null));
  return (
    <Panel
      flush
      title={<Evidenced field={field}>{title}</Evidenced>}
      actions={note && <Box sx={{ typography: 'caption', color: 'text.secondary' }}>{note}</Box>}
    >
      <Box
        role="group"
        aria-label={title}
        tabIndex={0}
        sx={{ maxHeight: '24rem', overflow: 'auto' }}
      >
        <Table size="small" stickyHeader>
          <TableHead>
            <TableRow>
              {shown.map(({ label, align }) => (
                <TableCell key={label} align={align} sx={{ whiteSpace: 'nowrap' }}>
                  {label}
                </TableCell>
              ))}
            </TableRow>
          </TableHead>
          <TableBody>
            {rows.map((row, at) => (
              <TableRow key={at}>
                {shown.map(({ label, cell, align }) => (
                  <TableCell key={label} align={align} sx={{ whiteSpace: align && 'nowrap' }}>
                    {cell(row) ?? '—'}
                  </TableCell>
                ))}
              </TableRow>
            ))}
          </TableBody>
        </Table>
      </Box>
    </Panel>
  );
}

/** Always to the fen, so that a column of prices lines up. */
const price = (fen: number | null) =>
  fen === null ? null : `¥${(fen / 100).toLocaleString('zh-CN', { minimumFractionDigits: 2 })}`;

function Firms({ members, role }: { members: string[]; role: PartyRole }) {
  return members.map((name) => (
    <div key={name}>
      {name}
      {members.length > 1 && '（联合体）'}{' '}
      <Slot name="organisationActions" props={{ name, role }} />
    </div>
  ));
}

const offerColumns = (role: PartyRole, priceLabel: string): Column<Award>[] => [
  { label: '单位', cell: ({ members }) => <Firms members={members} role={role} /> },
  { label: '标段', cell: ({ lot }) => lot },
  { label: priceLabel, cell: ({ priceFen }) => price(priceFen), align: 'right' },
  { label: '费率或计价方式', cell: ({ rate }) => rate },
];

export function OfferPanels({ facts: { awards, candidates, lots } }: { facts: NoticeFacts }) {
  const unranked = candidates.length > 1 && candidates.every(({ rank }) => rank === null);
  return (
    <>
      <TablePanel
        title="中标结果"
        field="awards"
        rows={awards}
        columns={offerColumns('winner', '中标价')}
      />
      <TablePanel
        title="中标候选人"
        field="candidates"
        note={unranked ? '未见排名，先后不代表名次' : undefined}
        rows={candidates}
        columns={[
          { label: '名次', cell: ({ rank }) => rank },
          ...offerColumns('candidate', '报价'),
        ]}
      />
      <TablePanel
        title="标段"
        field="lots"
        rows={lots}
        columns={[
          { label: '名称', cell: ({ name }) => name },
          { label: '预算', cell: ({ budgetFen }) => price(budgetFen), align: 'right' },
        ]}
      />
    </>
  );
}
