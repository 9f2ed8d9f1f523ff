import Box from '@mui/material/Box';
import TableCell from '@mui/material/TableCell';
import TableRow from '@mui/material/TableRow';
import type { BidCardSummary } from '@tw/contract-bid-desk';
import { Aside } from '@tw/ui';
import { formatMoney } from '@tw/vocabulary';
import { CardFacts } from '../card-facts';
import { CardLink } from '../card-link';
import { DepositChip } from '../deposits/deposit-chip';
import { StageSelect } from '../stage-select';
import { NextDate } from './next-date';

export const narrow = '@container (max-width: 820px)';

export const columnTitles = ['项目', '下一个日期', '负责人', '清单', '保证金', '阶段'];

/** Where the columns do not fit, a row is a block: its title, then its date beside its stage. */
const rowStyle = {
  '& > td:not(:first-of-type)': { whiteSpace: 'nowrap' },
  [narrow]: {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr) auto',
    alignItems: 'center',
    gap: 1,
    px: 2,
    py: 1.5,
    borderBottom: 1,
    borderColor: 'divider',
    '&& > td': { p: 0, border: 0 },
    '&& > td:not(:first-of-type)': { whiteSpace: 'normal' },
  },
};
const wideOnly = { [narrow]: { display: 'none' } };

function Deposit({ card: { deposits, depositAskedFen } }: { card: BidCardSummary }) {
  if (deposits.length === 0)
    return depositAskedFen ? <Aside>要求 {formatMoney(depositAskedFen)}</Aside> : '—';
  return deposits.map(({ round, amountFen, state }) => (
    <Box key={round} sx={{ my: 0.25 }}>
      {formatMoney(amountFen)} <DepositChip state={state} />
    </Box>
  ));
}

export function CardRow({ card }: { card: BidCardSummary }) {
  return (
    <TableRow sx={rowStyle}>
      <TableCell sx={{ gridColumn: '1 / -1' }}>
        <CardLink card={card} />
        <Aside>
          <CardFacts card={card} />
        </Aside>
      </TableCell>
      <TableCell>
        <NextDate card={card} />
      </TableCell>
      <TableCell sx={wideOnly}>{card.owner.name}</TableCell>
      <TableCell sx={wideOnly}>
        {card.checked.done}/{card.checked.total}
      </TableCell>
      <TableCell sx={wideOnly}>
        <Deposit card={card} />
      </TableCell>
      <TableCell>
        <StageSelect card={card} />
      </TableCell>
    </TableRow>
  );
}
