import { createHash } from 'node:crypto';
import type { NoticeSummary } from '@tw/contract';
import type { Matchable } from '@tw/matching';
import { shanghaiDay } from '@tw/vocabulary';

/** What a notice is known by when it comes back under another id, as a repost of another site's. */
export const noticeKeyOf = ({ title, publishedAt, text }: Matchable, url: string | undefined) =>
  createHash('sha256')
    .update(url ?? JSON.stringify([title, publishedAt, text]))
    .digest('base64url')
    .slice(0, 22);

/** Follows a notice's key, and is followed by the record in which its page came again. */
export const revisionMark = '#';

/** An amendment, or a page that came again with other terms. Each is news of its own, and may be urgent. */
export const tellsOfChanges = ({ kind, latestChanges }: NoticeSummary) =>
  kind === 'amendment' || latestChanges.length > 0;

/** Shared by a project's notices of one kind and day. An amendment never hides behind its tender. */
export const entryKeyOf = ({
  projectId,
  kind,
  publishedAt,
}: Pick<Matchable, 'projectId' | 'kind' | 'publishedAt'>) =>
  `${projectId} ${kind} ${shanghaiDay(publishedAt ?? 0)}`;
