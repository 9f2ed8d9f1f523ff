import Box from '@mui/material/Box';
import { OrganisationActions } from '@tw/notice-screens';
import { DataTable, Panel, type Column } from '@tw/ui';
import { biddableKinds, type Award, type NoticeFacts, type PartyRole } from '@tw/vocabulary';
import { Evidenced } from '../body/evidence';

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
      <DataTable label={title} columns={shown} rows={rows} maxHeight="24rem" />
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
      {members.length > 1 && '（联合体）'} <OrganisationActions name={name} role={role} />
    </div>
  ));
}

const firmColumn = (role: PartyRole): Column<Award> => ({
  title: '单位',
  wraps: true,
  cell: ({ members }) => <Firms members={members} role={role} />,
});

const termColumns = (priceTitle: string): Column<Award>[] => [
  { title: '标段', wraps: true, cell: ({ lot }) => lot },
  { title: priceTitle, align: 'right', cell: ({ priceFen }) => price(priceFen) },
  { title: '费率或计价方式', wraps: true, cell: ({ rate }) => rate },
];

export function OfferPanels({ facts: { kind, awards, candidates, lots } }: { facts: NoticeFacts }) {
  const unranked = candidates.length > 1 && candidates.every(({ rank }) => rank === null);
  return (
    <>
      <TablePanel
        title="中标结果"
        field="awards"
        rows={awards}
        columns={[firmColumn('winner'), ...termColumns('中标价')]}
      />
      <TablePanel
        title="中标候选人"
        field="candidates"
        note={unranked ? '未见排名，先后不代表名次' : undefined}
        rows={candidates}
        columns={[
          firmColumn('candidate'),
          { title: '名次', cell: ({ rank }) => rank },
          ...termColumns('报价'),
        ]}
      />
      <TablePanel
        title="标段"
        field="lots.budgetFen"
        rows={biddableKinds.includes(kind) ? [] : lots}
        columns={[
          { title: '名称', wraps: true, cell: ({ name }) => name },
          { title: '预算', cell: ({ budgetFen }) => price(budgetFen), align: 'right' },
        ]}
      />
    </>
  );
}
