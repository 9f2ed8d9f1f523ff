import Box from '@mui/material/Box';
import { paths, type OutputOf } from '@tw/contract';
import {
  bidStageLabels,
  depositStateLabels,
  isTiedUp,
  listBidDeposits,
  type DepositLedgerRow,
} from '@tw/contract-bid-desk';
import {
  Aside,
  ButtonLink,
  PagedTable,
  PageLayout,
  Panel,
  useListFilters,
  type Column,
} from '@tw/ui';
import { formatPrice } from '@tw/vocabulary';
import { CardLink } from '../card-link';
import { deskQuery, live } from '../desk-calls';
import { ReturnButton } from './deposit-buttons';
import { DepositChip } from './deposit-chip';
import { describeReturn } from './wording';

const { useQuery: useDeposits } = deskQuery(listBidDeposits);

const columns: Column<DepositLedgerRow>[] = [
  {
    title: '项目',
    wraps: true,
    cell: ({ card, round }) => (
      <>
        <CardLink card={card} />
        <Aside>
          {[card.buyer, round > 1 && `第 ${round} 次招标`, bidStageLabels[card.stage]]
            .filter(Boolean)
            .join(' · ')}
        </Aside>
      </>
    ),
  },
  { title: '金额', align: 'right', cell: ({ amountFen }) => formatPrice(amountFen) },
  { title: '状态', cell: ({ state }) => <DepositChip state={state} /> },
  { title: '缴纳日期', cell: ({ paidOn }) => paidOn },
  { title: '退还', cell: describeReturn },
  {
    title: '操作',
    cell: (row) => (isTiedUp(row) ? <ReturnButton cardId={row.card.id} deposit={row} /> : null),
  },
];

const empty = {
  title: '还没有登记保证金',
  hint: '在投标看板的项目里登记缴纳，这里就会汇总占用的资金，并在逾期未退时提醒。',
  action: (
    <ButtonLink variant="outlined" to={paths.pipeline}>
      去投标看板
    </ButtonLink>
  ),
};

function Totals({ tiedUpFen, totals }: OutputOf<typeof listBidDeposits>) {
  const figures = [
    { label: '占用资金合计', fen: tiedUpFen, isAlarming: false },
    ...(['paid', 'due', 'overdue'] as const).map((state) => ({
      label: `${depositStateLabels[state]} ${totals[state].count} 笔`,
      fen: totals[state].fen,
      isAlarming: state === 'overdue' && totals[state].count > 0,
    })),
  ];
  return (
    <Box
      sx={{ display: 'grid', gap: 2, gridTemplateColumns: { xs: '1fr 1fr', md: 'repeat(4, 1fr)' } }}
    >
      {figures.map(({ label, fen, isAlarming }) => (
        <Panel key={label}>
          <Aside>{label}</Aside>
          <Box sx={{ typography: 'h1', color: isAlarming ? 'error.main' : undefined }}>
            {formatPrice(fen)}
          </Box>
        </Panel>
      ))}
    </Box>
  );
}

export default function DepositsPage() {
  const paging = useListFilters();
  const query = useDeposits({ page: paging.page, size: paging.size }, live);
  return (
    <PageLayout title="保证金" description="投标保证金压在哪里，哪些该退了">
      {query.data && query.data.total > 0 && <Totals {...query.data} />}
      <Panel flush>
        <PagedTable
          label="保证金"
          query={query}
          paging={paging}
          columns={columns}
          rowKey={({ card, round }) => `${card.id}-${round}`}
          empty={empty}
        />
      </Panel>
    </PageLayout>
  );
}
