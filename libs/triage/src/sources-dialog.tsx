import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { endpoint } from '@tw/api';
import { paths } from '@tw/contract';
import { shareSubscription } from '@tw/contract-subscriptions';
import { Aside, ButtonLink, Check, Inline, PlainDialog, useViewer } from '@tw/ui';
import { describeQuery } from '@tw/vocabulary';
import type { Triage } from './use-triage';

const { useMutation: useShare } = endpoint(shareSubscription).mutation({
  invalidates: ['Subscriptions'],
});

interface Props extends Pick<Triage, 'subscriptions'> {
  onShow: (id: number) => void;
  onClose: () => void;
}

export function SourcesDialog({ subscriptions, onShow, onClose }: Props) {
  const { userId } = useViewer().user;
  const [share] = useShare();
  return (
    <PlainDialog
      title="团队的订阅"
      onClose={onClose}
      actions={
        <ButtonLink to={paths.biddingSubscriptions} onClick={onClose}>
          管理我的订阅
        </ButtonLink>
      }
    >
      <Aside>共享的订阅进入全队的待筛，不共享的只进入您自己的。推送仍只发给订阅人。</Aside>
      {subscriptions.map(({ id, name, query, owner, shared }) => (
        <Inline
          key={id}
          role="group"
          aria-label={name}
          sx={{ py: 1, borderBottom: 1, borderColor: 'divider' }}
        >
          <Box sx={{ flex: '1 1 10rem' }}>
            {name}
            <Aside>{[owner.name, ...describeQuery(query)].join(' · ')}</Aside>
          </Box>
          {owner.userId === userId && (
            <Check label="共享" checked={shared} onChange={(on) => share({ id, shared: on })} />
          )}
          <Button onClick={() => onShow(id)}>只看它</Button>
        </Inline>
      ))}
    </PlainDialog>
  );
}
