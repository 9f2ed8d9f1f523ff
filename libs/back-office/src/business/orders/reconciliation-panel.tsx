import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import TextField from '@mui/material/TextField';
import { endpoint } from '@tw/api';
import { getReconciliation, type BillDifference, type OutputOf } from '@tw/contract';
import {
  Aside,
  DataTable,
  FilterBar,
  formatDay,
  Panel,
  QueryState,
  useNow,
  type Column,
} from '@tw/ui';
import { dayMs, formatPrice } from '@tw/vocabulary';
import { useState } from 'react';

// Each reading fetches the gateways' bills, so only the button starts one.
const { useLazyQuery: useReconciliation } = endpoint(getReconciliation).query({ quiet: true });

const gatewayLabels = { wechat: '微信支付', alipay: '支付宝' };

const problemLabels: Record<BillDifference['problem'], string> = {
  'not in the ledger': '渠道有，本站没有',
  'not in the bill': '本站有，渠道没有',
  'amounts differ': '金额不一致',
  'paid but not granted': '已收款，未开通',
};

const price = (fen: number | null) => (fen === null ? null : formatPrice(fen));

const columns: Column<BillDifference>[] = [
  { title: '订单', cell: ({ orderNo }) => orderNo },
  { title: '类型', cell: ({ type }) => (type === 'payment' ? '收款' : '退款') },
  { title: '差异', cell: ({ problem }) => problemLabels[problem] },
  { title: '渠道账单', align: 'right', cell: ({ billFen }) => price(billFen) },
  { title: '本站账目', align: 'right', cell: ({ ledgerFen }) => price(ledgerFen) },
];

function Report({ report }: { report: OutputOf<typeof getReconciliation>[number] }) {
  const account = `${gatewayLabels[report.gateway]} ${report.merchant}`;
  if ('failure' in report)
    return (
      <Alert severity="error">
        {account}：未能取得账单（{report.failure}）
      </Alert>
    );
  const { paidFen, refundedFen, differences } = report;
  return (
    <>
      <Alert severity={differences.length > 0 ? 'warning' : 'success'}>
        {account}：收款 {formatPrice(paidFen)}，退款 {formatPrice(refundedFen)}，
        {differences.length > 0 ? `有 ${differences.length} 处差异` : '账目一致'}
      </Alert>
      {differences.length > 0 && (
        <DataTable
          label={`${account} 的差异`}
          rows={differences}
          rowKey={({ orderNo, type, problem }) => orderNo + type + problem}
          columns={columns}
        />
      )}
    </>
  );
}

export function ReconciliationPanel() {
  const yesterday = formatDay(useNow() - dayMs);
  const [chosen, choose] = useState<string>();
  const [reconcile, result] = useReconciliation();
  const day = chosen ?? yesterday;
  const refetch = () => reconcile({ day });
  return (
    <Panel flush title="对账">
      <FilterBar>
        <TextField
          type="date"
          label="账单日"
          value={day}
          error={day === ''}
          helperText={day === '' && '请输入正确的日期'}
          onChange={({ target }) => choose(target.value)}
          slotProps={{ htmlInput: { max: yesterday } }}
        />
        <Button
          variant="outlined"
          disabled={day === ''}
          loading={result.isFetching}
          onClick={refetch}
        >
          核对
        </Button>
        <Aside>下载微信支付和支付宝当天的账单，与本站账目逐笔比对。</Aside>
      </FilterBar>
      {!result.isUninitialized && (
        <QueryState
          query={{ ...result, refetch }}
          empty={{ title: '没有可核对的账单', hint: '本品牌还没有开通微信支付或支付宝。' }}
        >
          {(reports) => (
            <Box
              sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 1, p: 2, pt: 0 }}
            >
              {reports.map((report) => (
                <Report key={report.gateway} report={report} />
              ))}
            </Box>
          )}
        </QueryState>
      )}
    </Panel>
  );
}
