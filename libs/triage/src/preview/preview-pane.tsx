import ChevronLeft from '@mui/icons-material/ChevronLeft';
import ChevronRight from '@mui/icons-material/ChevronRight';
import IconButton from '@mui/material/IconButton';
import { Inline } from '@tw/ui';
import type { ComponentProps, ReactNode } from 'react';
import { DecisionButtons } from '../deciding/decision-buttons';
import type { Board } from '../use-board';
import { Preview } from './preview';

interface Props extends Omit<ComponentProps<typeof Preview>, 'onFollow'> {
  board: Board;
  children?: ReactNode;
}

export function PreviewPane({ board, children, ...preview }: Props) {
  const { at, rows, moveTo } = board.cursor;
  const { row } = preview;
  return (
    <>
      <Inline
        sx={{
          justifyContent: 'space-between',
          p: 1,
          pl: 2,
          borderBottom: 1,
          borderColor: 'divider',
        }}
      >
        <DecisionButtons board={board} />
        <span>
          <IconButton
            aria-label="上一个"
            title="上一个（K）"
            disabled={at === 0}
            onClick={() => moveTo(at - 1)}
          >
            <ChevronLeft />
          </IconButton>
          <IconButton
            aria-label="下一个"
            title="下一个（J）"
            disabled={at === rows.length - 1}
            onClick={() => moveTo(at + 1)}
          >
            <ChevronRight />
          </IconButton>
        </span>
        {children}
      </Inline>
      <Preview
        {...preview}
        onFollow={(noticeId, lot) =>
          board.decisions.decide(
            { action: 'follow' },
            [{ row, noticeId, lot, seen: row.version }],
            [],
          )
        }
      />
    </>
  );
}
