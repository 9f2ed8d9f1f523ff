import Box from '@mui/material/Box';
import List from '@mui/material/List';
import ListItem from '@mui/material/ListItem';
import { noticePath } from '@tw/contract';
import {
  addBidNote,
  bidDeskLimits,
  removeBidNote,
  type BidCard,
  type JournalEntry,
} from '@tw/contract-bid-desk';
import { Aside, formatMinute, Panel, TextLink, useViewer } from '@tw/ui';
import { ConfirmButton } from '@tw/ui/forms';
import { deskAction } from '../desk-calls';
import { EntryForm } from './entry-form';

const add = deskAction(addBidNote);
const remove = deskAction(removeBidNote);

function Entry({ cardId, entry }: { cardId: number; entry: JournalEntry }) {
  const { id: noteId, at, kind, text, author, assignee, noticeId } = entry;
  const { userId } = useViewer().user;
  return (
    <ListItem sx={{ alignItems: 'flex-start', borderTop: 1, borderColor: 'divider' }}>
      <Box sx={{ flex: 1, minWidth: 0, whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
        <Box sx={{ color: kind === 'action' ? 'text.secondary' : undefined }}>
          {text}
          {assignee && `：${assignee.name}`}
        </Box>
        <Aside>
          {formatMinute(at)} · {author?.name ?? '自动跟进'}{' '}
          {noticeId !== null && (
            <TextLink underline="always" to={noticePath({ id: noticeId, collection: 'notice' })}>
              原文
            </TextLink>
          )}
        </Aside>
      </Box>
      {kind === 'note' && author?.userId === userId && (
        <ConfirmButton
          label="删除备注"
          done="已删除"
          action={remove}
          input={{ id: cardId, noteId }}
        >
          {text}
        </ConfirmButton>
      )}
    </ListItem>
  );
}

export function JournalPanel({ card: { id, journal } }: { card: BidCard }) {
  return (
    <Panel flush title="备注与动态">
      <EntryForm
        multiline
        label="写给同事的备注"
        submitLabel="添加备注"
        maxLength={bidDeskLimits.noteLength}
        cardId={id}
        action={add}
      />
      <List disablePadding aria-label="备注与动态">
        {journal.map((entry) => (
          <Entry key={entry.id} cardId={id} entry={entry} />
        ))}
      </List>
    </Panel>
  );
}
