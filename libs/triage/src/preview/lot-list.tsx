import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { bidCardPath } from '@tw/contract';
import type { TriageCall, TriageRow } from '@tw/contract-triage';
import { FitTag } from '@tw/notice-screens';
import { Aside, Inline, TextLink } from '@tw/ui';
import { formatMoney, type BidLot } from '@tw/vocabulary';
import type { ReactNode } from 'react';
import { describeSum } from '../wording';

interface Props {
  row: TriageRow;
  shown: TriageCall;
  /** Of the call that is shown. */
  lots: BidLot[];
  onShow: (call: TriageCall) => void;
  onFollow: (noticeId: number, lot: string | null) => void;
}

/** The lots that the row folds, each of which can be followed alone. */
export function LotList({ row, shown, lots, onShow, onFollow }: Props) {
  function line(noticeId: number, lot: string | null, name: ReactNode, facts: ReactNode) {
    const card = row.cards.find((one) => one.noticeId === noticeId && one.lot === lot);
    return (
      <Box
        component="li"
        key={`${noticeId} ${lot}`}
        sx={{ display: 'flex', alignItems: 'center', gap: 1, py: 0.5, pl: lot === null ? 0 : 1 }}
      >
        <Box sx={{ flex: 1, minWidth: 0 }}>
          {name}
          <Inline>{facts}</Inline>
        </Box>
        {card ? (
          <TextLink to={bidCardPath(card.id)}>{card.owner.name}负责</TextLink>
        ) : (
          <Button size="small" onClick={() => onFollow(noticeId, lot)}>
            跟进此标段
          </Button>
        )}
      </Box>
    );
  }

  const callLine = (call: TriageCall) =>
    line(
      call.id,
      null,
      <Button
        color="inherit"
        aria-pressed={call.id === shown.id}
        onClick={() => onShow(call)}
        sx={{
          p: 0,
          minHeight: 0,
          textAlign: 'left',
          whiteSpace: 'normal',
          fontWeight: call.id === shown.id ? 600 : 400,
        }}
      >
        {call.title}
      </Button>,
      <>
        <Aside>{describeSum(call)}</Aside>
        {call.fit && <FitTag fit={call.fit} />}
      </>,
    );
  const lotLine = ({ name, budgetFen }: BidLot) =>
    line(shown.id, name, name, budgetFen !== null && <Aside>{formatMoney(budgetFen)}</Aside>);

  return (
    <Box
      component="ul"
      aria-label="标段"
      sx={{ m: 0, p: 0, maxHeight: '11rem', overflowY: 'auto' }}
    >
      {row.calls.flatMap((call) => [
        row.calls.length > 1 && callLine(call),
        ...(call.id === shown.id && lots.length > 1 ? lots.map(lotLine) : []),
      ])}
    </Box>
  );
}
