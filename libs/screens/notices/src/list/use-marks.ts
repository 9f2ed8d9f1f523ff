import { endpoint } from '@tw/api';
import { muteProject, starNotice, starProposedProject, type NoticeSummary } from '@tw/contract';
import { useState } from 'react';

const { useMutation: useStarNotice } = endpoint(starNotice).mutation({ invalidates: ['Marks'] });
const { useMutation: useStarProposed } = endpoint(starProposedProject).mutation({
  invalidates: ['Marks'],
});
const { useMutation: useMuteProject } = endpoint(muteProject).mutation({ invalidates: ['Marks'] });

/** Sends a star or a mute, for a row or for a notice's page. */
export function useMarkCalls() {
  const [sendNoticeStar] = useStarNotice();
  const [sendProposedStar] = useStarProposed();
  const [sendMute] = useMuteProject();
  return {
    sendStar: ({ id, collection }: Pick<NoticeSummary, 'id' | 'collection'>, starred: boolean) =>
      (collection === 'proposed' ? sendProposedStar : sendNoticeStar)({ id, starred }),
    sendMute: ({ id }: Pick<NoticeSummary, 'id'>, muted: boolean) => sendMute({ id, muted }),
  };
}

type Marks = Partial<Pick<NoticeSummary, 'starred' | 'read' | 'muted'>>;

/** Stars, read marks and mutes of a list. Each shows at once, until the server sends that row anew. */
export function useMarks(items: NoticeSummary[]) {
  const [changes, setChanges] = useState(new Map<NoticeSummary, Marks>());
  const [lastMuted, setLastMuted] = useState<NoticeSummary | null>(null);
  const { sendStar, sendMute } = useMarkCalls();

  const show = (which: (item: NoticeSummary) => boolean, marks: Marks) =>
    setChanges(
      (shown) =>
        new Map(items.map((item) => [item, { ...shown.get(item), ...(which(item) && marks) }])),
    );

  async function star(notice: NoticeSummary) {
    const { id, starred } = notice;
    show((item) => item.id === id, { starred: !starred });
    const { error } = await sendStar(notice, !starred);
    if (error) show((item) => item.id === id, { starred });
  }

  async function mute(notice: NoticeSummary, muted: boolean) {
    const { error } = await sendMute(notice, muted);
    if (error) return;
    show((item) => item.projectId === notice.projectId, { muted });
    setLastMuted(muted ? notice : null);
  }

  return {
    rows: items.map((item) => ({ ...item, ...changes.get(item) })),
    star,
    mute,
    opened: ({ id }: NoticeSummary) => show((item) => item.id === id, { read: true }),
    lastMuted,
    forgetMuted: () => setLastMuted(null),
  };
}
