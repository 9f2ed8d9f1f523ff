import { endpoint, toast, upgradeNeeded, useAppDispatch } from '@tw/api';
import { bidCardPath, type OutputOf } from '@tw/contract';
import { addBidCard, getNoticeBidCards, listNoticesOnDesk } from '@tw/contract-bid-desk';
import { useRight } from '@tw/ui';
import { lazy, Suspense, useState } from 'react';
import { useNavigate } from 'react-router';
import { deskMutation } from '../desk-calls';

const LotDialog = lazy(() => import('./lot-dialog'));

const { useQuery: useNoticesOnDesk } = endpoint(listNoticesOnDesk).query({
  provides: ['BidCards'],
  quiet: true,
});
const { useLazyQuery: useOptions } = endpoint(getNoticeBidCards).query();
const useAddCard = deskMutation(addBidCard);

/** Adds a notice to the pipeline or opens its card, and asks first where it has several lots. */
export function useAdding(noticeId: number) {
  const isAllowed = useRight('bidDesk');
  const dispatch = useAppDispatch();
  const navigate = useNavigate();
  const { data: onDesk } = useNoticesOnDesk(undefined, { skip: !isAllowed });
  const [askOptions] = useOptions();
  const [addCard] = useAddCard();
  const [choice, setChoice] = useState<OutputOf<typeof getNoticeBidCards> | null>(null);

  async function add(lot: string | null) {
    if ((await addCard({ noticeId, lot })).error) return;
    toast.success('已加入投标看板');
    setChoice(null);
  }

  async function start() {
    if (!isAllowed) return dispatch(upgradeNeeded({ lacking: 'bidDesk', level: null }));
    const { data: options, error } = await askOptions({ noticeId });
    if (error || !options) return;
    const [card, ...others] = options.cards;
    if ((options.biddable && options.lots.length > 0) || others.length > 0)
      return setChoice(options);
    return card ? navigate(bidCardPath(card.id)) : add(null);
  }

  const isOnDesk = onDesk?.includes(noticeId) ?? false;
  return {
    isOnDesk,
    label: isOnDesk ? '已在投标看板' : '加入投标看板',
    start: () => void start(),
    dialog: choice && (
      <Suspense>
        <LotDialog {...choice} onAdd={add} onClose={() => setChoice(null)} />
      </Suspense>
    ),
  };
}
