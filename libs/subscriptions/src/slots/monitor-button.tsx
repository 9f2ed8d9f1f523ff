import Button from '@mui/material/Button';
import { subscriptionPath, type SubscriptionType } from '@tw/contract-subscriptions';
import { ButtonLink, type SlotProps } from '@tw/ui';
import type { PartyRole } from '@tw/vocabulary';
import { useState } from 'react';
import { blankQuery, watchedNames, watching } from '../editor/draft';
import { Editor } from '../editor/editor';
import { useRoomCheck, useSubscriptions } from '../use-subscriptions';

const monitorFor: Record<PartyRole, SubscriptionType> = {
  owner: 'owner',
  agent: 'agent',
  candidate: 'rival',
  winner: 'rival',
};

export default function MonitorButton({ name, role }: SlotProps['organisationActions']) {
  const type = monitorFor[role];
  const hasRoomFor = useRoomCheck();
  const [open, setOpen] = useState(false);
  const monitor = useSubscriptions().data?.byType[type].find(({ query }) =>
    watchedNames(query, type).includes(name),
  );

  return (
    <>
      {monitor ? (
        <ButtonLink to={subscriptionPath(monitor)} color="secondary" aria-label={`已监控${name}`}>
          已监控
        </ButtonLink>
      ) : (
        <Button aria-label={`监控${name}`} onClick={() => setOpen(hasRoomFor(type))}>
          监控
        </Button>
      )}
      {open && (
        <Editor
          type={type}
          start={{ query: watching(blankQuery(type), type, [name]) }}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
