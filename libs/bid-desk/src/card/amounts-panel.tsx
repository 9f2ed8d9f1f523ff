import Box from '@mui/material/Box';
import {
  bidAmountLabels,
  formatBidAmount,
  saveBidAmount,
  type BidAmount,
  type BidCard,
} from '@tw/contract-bid-desk';
import { DoubtReadings, FitTag } from '@tw/notice-screens';
import { Aside, DataTable, Inline, Panel } from '@tw/ui';
import { FormButton } from '@tw/ui/forms';
import { deskAction, deskMutation } from '../desk-calls';
import { Overruling } from './overruling';

const save = deskAction(saveBidAmount);
const useChooseAmount = deskMutation(saveBidAmount);

function Amount({ card: { id, lots }, amount }: { card: BidCard; amount: BidAmount }) {
  const { name, amountFen, doubts, overruled } = amount;
  const [choose] = useChooseAmount();
  const label = bidAmountLabels[name] + (lots.length > 0 ? '合计' : '');
  const unknown = doubts.length > 0 ? '待核' : '未读到';
  return (
    <Box role="group" aria-label={label}>
      <Inline>
        <Box sx={{ flex: 1 }}>
          {label}
          {overruled && '（自填）'}
        </Box>
        <strong>{amountFen === null ? unknown : formatBidAmount(amountFen)}</strong>
        <FormButton
          label="修改"
          title={`修改${label}`}
          initial={{ id, name, amountFen }}
          record={{ amountFen }}
          fields={[{ name: 'amountFen', label: '金额（元）', kind: 'yuan', required: true }]}
          done="已保存"
          action={save}
        >
          卡片以您填写的为准。之后的公告与它不同时，会通知您来选择。
        </FormButton>
      </Inline>
      {doubts.map((doubt) => (
        <Aside key={doubt.lot}>
          <DoubtReadings doubt={doubt} />
        </Aside>
      ))}
      {overruled && (
        <Overruling
          {...overruled}
          source="公告"
          onChoose={(keepsOwn) =>
            choose({ id, name, amountFen: keepsOwn ? amountFen : null, seen: { amountFen } })
          }
        />
      )}
    </Box>
  );
}

export const AmountsPanel = ({ card }: { card: BidCard }) => (
  <Panel title="金额">
    {card.amounts.map((amount) => (
      <Amount key={amount.name} card={card} amount={amount} />
    ))}
  </Panel>
);

const money = (fen: number | null) => (fen === null ? null : formatBidAmount(fen));

export const LotsPanel = ({ card: { lots } }: { card: BidCard }) =>
  lots.length > 0 && (
    <Panel flush title="标段">
      <DataTable
        label="标段"
        rows={lots}
        maxHeight="20rem"
        columns={[
          {
            title: '名称',
            cell: ({ name, suspended }) => name + (suspended ? '（已暂停）' : ''),
            wraps: true,
          },
          { title: '预算', cell: ({ budgetFen }) => money(budgetFen), align: 'right' },
          { title: '保证金', cell: ({ depositFen }) => money(depositFen), align: 'right' },
          { title: '资质', cell: ({ fit }) => <FitTag fit={fit} /> },
        ]}
      />
    </Panel>
  );
