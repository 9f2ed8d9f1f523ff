import Box from '@mui/material/Box';
import { depositFormLabels } from '@tw/contract';
import { isTiedUp, type BidCard } from '@tw/contract-bid-desk';
import { Aside, Panel } from '@tw/ui';
import { formatPrice } from '@tw/vocabulary';
import { EditButtons, RecordButton, ReturnButton } from './deposit-buttons';
import { DepositChip } from './deposit-chip';
import { describeReturn } from './wording';

export function DepositPanel({
  card: { id, round, deposits, depositAskedFen },
}: {
  card: BidCard;
}) {
  const isRecorded = deposits.some((deposit) => deposit.round === round);
  const record = !isRecorded && (
    <RecordButton cardId={id} deposit={{ round, amountFen: depositAskedFen || null }} />
  );
  return (
    <Panel title="保证金" actions={record}>
      <Box sx={{ display: 'grid', gap: 1.5 }}>
        {!isRecorded && (
          <Box sx={{ color: 'text.secondary' }}>
            {depositAskedFen === 0 ? '不要求缴纳。' : '尚未登记缴纳。'}
          </Box>
        )}
        {deposits.map((deposit) => (
          <div key={deposit.round}>
            <strong>{formatPrice(deposit.amountFen)}</strong> <DepositChip state={deposit.state} />
            <Aside>
              {round > 1 && `第 ${deposit.round} 次招标 · `}
              {depositFormLabels[deposit.form]} · {deposit.paidOn} 缴纳 · {describeReturn(deposit)}
            </Aside>
            <Box sx={{ mt: 0.5, ml: -1.5 }}>
              {isTiedUp(deposit) && <ReturnButton cardId={id} deposit={deposit} />}
              <EditButtons cardId={id} deposit={deposit} />
            </Box>
          </div>
        ))}
      </Box>
    </Panel>
  );
}
