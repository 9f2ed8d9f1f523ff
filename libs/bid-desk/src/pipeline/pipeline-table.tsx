import Box from '@mui/material/Box';
import Table from '@mui/material/Table';
import TableBody from '@mui/material/TableBody';
import TableCell from '@mui/material/TableCell';
import TableHead from '@mui/material/TableHead';
import TableRow from '@mui/material/TableRow';
import { bidStageLabels, type BidCardSummary, type BidStage } from '@tw/contract-bid-desk';
import { CardRow, columnTitles, narrow } from './card-row';

interface Props {
  /** In the order of their stages. */
  cards: BidCardSummary[];
  counts: Record<BidStage, number>;
}

export function PipelineTable({ cards, counts }: Props) {
  const heading = (stage: BidStage) => (
    <TableRow key={stage}>
      <TableCell
        component="th"
        scope="row"
        colSpan={columnTitles.length}
        sx={{ py: 0.5, fontWeight: 600, bgcolor: 'action.selected' }}
      >
        {bidStageLabels[stage]}（{counts[stage]}）
      </TableCell>
    </TableRow>
  );

  // One flat list, so that a row keeps the focus when it moves to another stage.
  const rows = cards.flatMap((card, index) => [
    ...(card.stage === cards[index - 1]?.stage ? [] : [heading(card.stage)]),
    <CardRow key={card.id} card={card} />,
  ]);

  return (
    <Box sx={{ containerType: 'inline-size' }}>
      <Table aria-label="投标看板">
        <TableHead sx={{ [narrow]: { display: 'none' } }}>
          <TableRow>
            {columnTitles.map((title) => (
              <TableCell key={title}>{title}</TableCell>
            ))}
          </TableRow>
        </TableHead>
        <TableBody>{rows}</TableBody>
      </Table>
    </Box>
  );
}
