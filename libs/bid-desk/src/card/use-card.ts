import { useAppDispatch } from '@tw/api';
import { getBidCard, tickChecklistItem } from '@tw/contract-bid-desk';
import { deskMutation, deskQuery, live } from '../desk-calls';

const cardQuery = deskQuery(getBidCard);
const useTickItem = deskMutation(tickChecklistItem);

export const useCard = (id: number) => cardQuery.useQuery({ id }, live);

/** A tick shows at once, and is taken back if the server refuses it. */
export function useTick(id: number) {
  const dispatch = useAppDispatch();
  const [send] = useTickItem();
  const show = (itemId: number, done: boolean) =>
    dispatch(
      cardQuery.patch(({ checklist }) => {
        for (const item of checklist) if (item.id === itemId) item.done = done;
      }),
    );

  return async (itemId: number, done: boolean) => {
    show(itemId, done);
    if ((await send({ id, itemId, done })).error) show(itemId, !done);
  };
}
