import Alert from '@mui/material/Alert';
import type { ManagedBid } from '@tw/contract-bid-desk';
import { grouped } from '@tw/vocabulary';
import { Fragment } from 'react';
import { CardLink } from './card-link';

/** Warns that a manager is named for other bids as well. */
export function OtherBids({ bids }: { bids: ManagedBid[] }) {
  return [...grouped(bids, ({ manager }) => manager)].map(([manager, own]) => (
    <Alert key={manager} role="note" severity="warning" sx={{ a: { textDecoration: 'underline' } }}>
      {manager}已是另外 {own.length} 个在投项目的项目经理，同时中标时只能保留一个：
      {own.map((bid, at) => (
        <Fragment key={bid.id}>
          {at > 0 && '、'}
          <CardLink card={{ ...bid, lot: null }} />
        </Fragment>
      ))}
    </Alert>
  ));
}
