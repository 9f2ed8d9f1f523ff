import NotificationAddOutlined from '@mui/icons-material/NotificationAddOutlined';
import Button from '@mui/material/Button';
import { subscriptionTypeOf } from '@tw/contract-subscriptions';
import type { SlotProps } from '@tw/ui';
import { useState } from 'react';
import { withoutDates } from '../editor/draft';
import { Editor } from '../editor/editor';
import { useRoomCheck } from '../use-subscriptions';

export default function SubscribeButton({ query }: SlotProps['searchActions']) {
  const hasRoomFor = useRoomCheck();
  const [open, setOpen] = useState(false);
  const type = subscriptionTypeOf(query);
  if (query.collection === 'approval') return null;

  return (
    <>
      <Button
        variant="outlined"
        startIcon={<NotificationAddOutlined />}
        onClick={() => setOpen(hasRoomFor(type))}
      >
        订阅
      </Button>
      {open && (
        <Editor type={type} start={{ query: withoutDates(query) }} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
