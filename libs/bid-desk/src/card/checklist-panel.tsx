import Close from '@mui/icons-material/Close';
import Box from '@mui/material/Box';
import IconButton from '@mui/material/IconButton';
import List from '@mui/material/List';
import ListItem from '@mui/material/ListItem';
import {
  addChecklistItem,
  bidDeskLimits,
  removeChecklistItem,
  type BidCard,
} from '@tw/contract-bid-desk';
import { Aside, Check, Panel } from '@tw/ui';
import { deskAction, deskMutation } from '../desk-calls';
import { EntryForm } from './entry-form';
import { useTick } from './use-card';

const add = deskAction(addChecklistItem);
const useRemoveItem = deskMutation(removeChecklistItem);

export function ChecklistPanel({ card: { id, checklist } }: { card: BidCard }) {
  const tick = useTick(id);
  const [remove] = useRemoveItem();
  const ticked = checklist.filter(({ done }) => done).length;

  return (
    <Panel flush title={`清单 ${ticked}/${checklist.length}`}>
      <List aria-label="清单" sx={{ pb: 0 }}>
        {checklist.map(({ id: itemId, text, quote, done }) => (
          <ListItem key={itemId} sx={{ py: 0, alignItems: 'flex-start' }}>
            <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
              <Check
                label={text}
                sx={{ color: done ? 'text.secondary' : undefined }}
                checked={done}
                onChange={(on) => tick(itemId, on)}
              />
              {quote && (
                <Box sx={{ mt: -0.5, mb: 0.5, pl: '1.35rem' }}>
                  <Aside>{quote}</Aside>
                </Box>
              )}
            </Box>
            <IconButton
              aria-label={`删除：${text}`}
              onClick={() => void remove({ id, itemId })}
              sx={{ mt: 0.75 }}
            >
              <Close sx={{ fontSize: '0.8rem' }} />
            </IconButton>
          </ListItem>
        ))}
      </List>
      <EntryForm
        label="新的事项"
        submitLabel="添加事项"
        maxLength={bidDeskLimits.itemLength}
        cardId={id}
        action={add}
      />
    </Panel>
  );
}
