import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import Paper from '@mui/material/Paper';
import useMediaQuery from '@mui/material/useMediaQuery';
import { paths } from '@tw/contract';
import {
  triageLimits,
  triageStateLabels,
  type TriageRow,
  type TriageState,
} from '@tw/contract-triage';
import { Aside, ButtonLink, Empty, Inline, Panel, ViewTabs } from '@tw/ui';
import { useState } from 'react';
import { DecisionButtons } from './deciding/decision-buttons';
import { LeftAlert } from './deciding/left-alert';
import { KeyCap } from './key-cap';
import { ProjectTable } from './list/project-table';
import { PreviewPane } from './preview/preview-pane';
import type { Board } from './use-board';
import type { Triage } from './use-triage';

const nothing = { pending: '都筛完了', followed: '还没有跟进的项目', dropped: '还没有放弃的项目' };
const states = Object.keys(triageStateLabels) as TriageState[];

interface Props {
  triage: Triage;
  board: Board;
  lookersOf: (row: TriageRow) => string[];
}

/** The list, with the preview beside it, or over it on a small screen. */
export function Workspace({ triage: { subscriptions, truncated }, board, lookersOf }: Props) {
  const isSmall = useMediaQuery((theme) => theme.breakpoints.down('lg'));
  const [isOpen, setOpen] = useState(false);
  const { cursor, view, decisions } = board;
  const { current } = cursor;

  const undoing = decisions.lastWords && (
    <Box role="status" sx={{ typography: 'body2', color: 'text.secondary' }}>
      {decisions.lastWords}
      <Button size="small" aria-label="撤销" aria-keyshortcuts="z" onClick={board.undo}>
        撤销<KeyCap>Z</KeyCap>
      </Button>
    </Box>
  );
  const preview = current && {
    board,
    row: current,
    lookers: lookersOf(current),
    sources: subscriptions.flatMap(({ id, name }) =>
      current.subscriptionIds.includes(id) ? name : [],
    ),
  };

  return (
    <Box sx={{ display: 'flex', alignItems: 'flex-start', gap: 1.5 }}>
      <Panel flush sx={{ flex: 1 }}>
        <Inline
          sx={{ justifyContent: 'space-between', px: 1, borderBottom: 1, borderColor: 'divider' }}
        >
          <ViewTabs
            unruled
            label="状态"
            value={view}
            onChange={board.showView}
            choices={Object.fromEntries(
              states.map((state) => [state, `${triageStateLabels[state]} ${board.countOf(state)}`]),
            )}
          />
          {undoing}
        </Inline>
        {isSmall && cursor.ticked.length > 0 && (
          <Box sx={{ p: 1 }}>
            <DecisionButtons board={board} />
          </Box>
        )}
        {current ? (
          <ProjectTable
            cursor={cursor}
            sort={board.sort}
            lookersOf={lookersOf}
            onSort={board.reorder}
            onOpen={({ projectId }) => {
              cursor.show(projectId);
              if (isSmall) cursor.untick();
              setOpen(true);
            }}
          />
        ) : subscriptions.length > 0 ? (
          <Empty title={nothing[view]} />
        ) : (
          <Empty
            title="团队还没有招标订阅"
            action={<ButtonLink to={paths.biddingSubscriptions}>新建订阅</ButtonLink>}
          />
        )}
        {view === 'dropped' && cursor.rows.length >= triageLimits.projects && (
          <Box sx={{ p: 1, textAlign: 'center' }}>
            <Aside>只列出最近放弃的 {triageLimits.projects} 个项目</Aside>
          </Box>
        )}
        {truncated && view === 'pending' && (
          <Box sx={{ p: 1, textAlign: 'center' }}>
            <Aside>只列出最新的 {triageLimits.projects} 个项目，放弃一些后会补上更早的</Aside>
          </Box>
        )}
      </Panel>
      {preview && !isSmall && (
        <Paper
          variant="outlined"
          sx={{
            display: 'flex',
            flexDirection: 'column',
            flex: '0 0 max(20rem, 34%)',
            minWidth: 0,
            position: 'sticky',
            top: 'var(--frame-top)',
            height: 'max(20rem, 100vh - 10rem)',
          }}
        >
          <PreviewPane {...preview} />
        </Paper>
      )}
      {preview && isSmall && isOpen && (
        <Dialog
          open
          fullScreen
          onClose={() => setOpen(false)}
          slotProps={{ paper: { 'aria-label': '项目' } }}
        >
          <PreviewPane {...preview}>
            <Button onClick={() => setOpen(false)}>返回列表</Button>
            {undoing}
          </PreviewPane>
          <LeftAlert decisions={decisions} />
        </Dialog>
      )}
    </Box>
  );
}
