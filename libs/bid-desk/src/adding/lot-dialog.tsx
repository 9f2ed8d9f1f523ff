import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import List from '@mui/material/List';
import ListItem from '@mui/material/ListItem';
import { bidCardPath, type OutputOf } from '@tw/contract';
import { bidStageLabels, type getNoticeBidCards } from '@tw/contract-bid-desk';
import { Aside, ButtonLink, PlainDialog } from '@tw/ui';
import { formatMoney } from '@tw/vocabulary';

interface Props extends OutputOf<typeof getNoticeBidCards> {
  onAdd: (lot: string | null) => unknown;
  onClose: () => void;
}

export default function LotDialog({ lots, cards, biddable, onAdd, onClose }: Props) {
  const choices = [
    ...lots.map(({ name, budgetFen, suspended }) => ({
      lot: name,
      name: suspended ? `${name}（已暂停）` : name,
      aside: budgetFen !== null && `预算 ${formatMoney(budgetFen)}`,
    })),
    { lot: null, name: '全部标段', aside: '每个标段都有结果后才结束' },
  ];

  return (
    <PlainDialog title="投哪个标段？" maxWidth="xs" onClose={onClose}>
      <List disablePadding>
        {choices.map(({ lot, name, aside }) => {
          const card = cards.find((known) => known.lot === lot);
          return (
            <ListItem key={name} disableGutters divider sx={{ gap: 1 }}>
              <Box sx={{ flex: 1, overflowWrap: 'anywhere' }}>
                {name}
                <Aside>{aside}</Aside>
              </Box>
              {card ? (
                <ButtonLink to={bidCardPath(card.id)} onClick={onClose}>
                  {bidStageLabels[card.stage]}，打开
                </ButtonLink>
              ) : (
                <Button
                  variant="outlined"
                  aria-label={`加入${name}`}
                  disabled={!biddable}
                  onClick={() => onAdd(lot)}
                >
                  加入
                </Button>
              )}
            </ListItem>
          );
        })}
      </List>
    </PlainDialog>
  );
}
