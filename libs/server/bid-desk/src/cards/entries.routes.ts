import {
  addBidNote,
  addChecklistItem,
  bidDeskLimits,
  removeBidNote,
  removeChecklistItem,
  tickChecklistItem,
} from '@tw/contract-bid-desk';
import { Refusal, route } from '@tw/server-platform';
import type { Desk } from './desk';

/** A card's checklist and notes. */
export const entryRoutes = ({ edit, checklist, journal }: Desk) => [
  route(addChecklistItem, ({ viewer, input: { id, text } }) =>
    edit(viewer, id, async () => {
      if ((await checklist.of(id)).length >= bidDeskLimits.checklistItems)
        throw new Refusal('conflict', `清单最多 ${bidDeskLimits.checklistItems} 项`);
      await checklist.add(id, [{ text, quote: null }]);
    }),
  ),

  route(tickChecklistItem, ({ viewer, input: { id, itemId, done } }) =>
    edit(viewer, id, async () => {
      if (!(await checklist.tick(id, itemId, done)))
        throw new Refusal('notFound', '这一项已被删除');
    }),
  ),

  route(removeChecklistItem, ({ viewer, input: { id, itemId } }) =>
    edit(viewer, id, () => checklist.remove(id, itemId)),
  ),

  route(addBidNote, ({ viewer, input: { id, text } }) =>
    edit(viewer, id, async () => {
      const notes = (await journal.of(id)).filter(({ kind }) => kind === 'note');
      if (notes.length >= bidDeskLimits.notes)
        throw new Refusal('conflict', `每个项目最多 ${bidDeskLimits.notes} 条备注`);
      await journal.add({ cardId: id, kind: 'note', authorId: viewer.userId, text });
    }),
  ),

  route(removeBidNote, ({ viewer, input: { id, noteId } }) =>
    edit(viewer, id, async () => {
      if (!(await journal.removeNote(id, noteId, viewer.userId)))
        throw new Refusal('notFound', '这条备注已被删除，或不是您写的');
    }),
  ),
];
