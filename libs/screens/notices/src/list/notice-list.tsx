import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Snackbar from '@mui/material/Snackbar';
import { noticePath, type NoticeSummary } from '@tw/contract';
import { useNow } from '@tw/ui';
import { useRef, type ReactNode } from 'react';
import { NoticeRow } from './notice-row';
import { hasDeadline } from './row-figures';
import { rowFocus, useShortcut } from './use-list-keys';
import { useMarks } from './use-marks';

interface Props {
  /** From a query that provides the tag `Marks`, so that a muted project leaves the list. */
  items: NoticeSummary[];
  label?: string;
  /** Marked on the page of a notice that is opened. */
  words?: readonly string[];
  /** A further line under a row. */
  extra?: (item: NoticeSummary) => ReactNode;
  isUnread?: (item: NoticeSummary) => boolean;
  /** No links and no buttons, for a sample. */
  inert?: boolean;
  /** False inside a project's row, which would go and take the undo with it. */
  canMute?: boolean;
  /** J and K move, S stars, X mutes and U undoes that. One list on a page may have them. */
  shortcuts?: boolean;
  /** J was pressed on the last row. */
  onPastEnd?: () => void;
  /** Stands in for an empty list, so that muting the last row can still be undone. */
  empty?: ReactNode;
}

const undoMs = 10_000;

export function NoticeList({
  items,
  label = '公告列表',
  words,
  extra,
  isUnread,
  inert,
  canMute = true,
  shortcuts = false,
  onPastEnd,
  empty,
}: Props) {
  const now = useNow();
  const list = useRef<HTMLUListElement>(null);
  const { rows, star, mute, opened, lastMuted, forgetMuted } = useMarks(items);
  const undo = () => lastMuted && void mute(lastMuted, false);

  function toggleMute(notice: NoticeSummary) {
    // The project's rows are about to go, and would take the focus with them.
    const focus = rowFocus(list);
    const from = focus.current();
    const stays = rows.map(({ projectId }) => projectId !== notice.projectId);
    if (!notice.muted && from >= 0)
      focus.moveTo(
        stays.includes(true, from) ? stays.indexOf(true, from) : stays.lastIndexOf(true),
      );
    void mute(notice, !notice.muted);
  }

  useShortcut((key) => {
    const focus = rowFocus(list);
    const position = focus.current();
    const notice = rows[position];
    const actions: Record<string, (() => unknown) | undefined> = {
      j: () => (position === rows.length - 1 ? onPastEnd?.() : focus.moveTo(position + 1)),
      k: () => focus.moveTo(Math.max(0, position - 1)),
      s: notice && (() => star(notice)),
      x: notice && (() => toggleMute(notice)),
      u: undo,
    };
    actions[key]?.();
    return actions[key] !== undefined;
  }, shortcuts);

  return (
    <>
      {rows.length === 0 ? (
        empty
      ) : (
        <Box
          component="ul"
          ref={list}
          aria-label={label}
          sx={{
            m: 0,
            p: 0,
            listStyle: 'none',
            containerType: 'inline-size',
            '--deadline-width': rows.some(hasDeadline) ? '8.6rem' : '0px',
          }}
        >
          {rows.map((notice) => (
            <NoticeRow
              key={notice.id}
              notice={notice}
              now={now}
              isUnread={isUnread?.(notice) ?? !notice.read}
              to={inert ? null : noticePath(notice, words)}
              onOpen={() => opened(notice)}
              onStar={() => void star(notice)}
              onMute={canMute ? () => toggleMute(notice) : undefined}
            >
              {extra?.(notice)}
            </NoticeRow>
          ))}
        </Box>
      )}
      {lastMuted && (
        <Snackbar
          key={lastMuted.id}
          open
          autoHideDuration={undoMs}
          onClose={(_event, reason) => reason !== 'clickaway' && forgetMuted()}
          anchorOrigin={{ vertical: 'bottom', horizontal: 'center' }}
          message="已屏蔽该项目，它的公告不再出现"
          action={
            <Button color="inherit" variant="outlined" onClick={undo}>
              撤销
            </Button>
          }
        />
      )}
    </>
  );
}
