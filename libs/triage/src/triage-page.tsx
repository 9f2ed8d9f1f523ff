import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Chip from '@mui/material/Chip';
import { Inline, PageLayout, QueryState } from '@tw/ui';
import { useState } from 'react';
import { AskingDialog } from './deciding/asking-dialog';
import { LeftAlert } from './deciding/left-alert';
import { KeyCap } from './key-cap';
import { SourcesDialog } from './sources-dialog';
import { useBoard } from './use-board';
import { useTriage } from './use-triage';
import { Workspace } from './workspace';

const keys = { J: '下一个', K: '上一个', X: '勾选', V: '全选', S: '换排序', '1–8': '按原因放弃' };

export default function TriagePage() {
  const { query, lookersOf } = useTriage();
  const { rows = [], subscriptions = [], team = [] } = query.data ?? {};
  const board = useBoard(rows);
  const [showsSources, setShowsSources] = useState(false);
  const source = subscriptions.find(({ id }) => id === board.sourceId);

  return (
    <PageLayout
      title="待筛"
      actions={
        <>
          <Inline
            sx={{
              display: { xs: 'none', lg: 'flex' },
              typography: 'caption',
              color: 'text.secondary',
            }}
          >
            {Object.entries(keys).map(([key, label]) => (
              <Box key={key} aria-label={`${key} ${label}`} role="note">
                <KeyCap>{key}</KeyCap>
                {label}
              </Box>
            ))}
          </Inline>
          {board.sourceId !== null && (
            <Chip
              label={`只看：${source?.name ?? '已停用的订阅'}`}
              onDelete={() => board.showSource(null)}
            />
          )}
          <Button variant="outlined" onClick={() => setShowsSources(true)}>
            团队的订阅
          </Button>
        </>
      }
    >
      <LeftAlert decisions={board.decisions} />
      <QueryState query={query}>
        {(triage) => <Workspace triage={triage} board={board} lookersOf={lookersOf} />}
      </QueryState>
      {board.asking && (
        <AskingDialog
          question={board.asking.question}
          count={board.asking.rows.length}
          team={team}
          onReason={board.drop}
          onVerdict={board.decide}
          onClose={board.stopAsking}
        />
      )}
      {showsSources && (
        <SourcesDialog
          subscriptions={subscriptions}
          onShow={(id) => {
            board.showSource(id);
            setShowsSources(false);
          }}
          onClose={() => setShowsSources(false)}
        />
      )}
    </PageLayout>
  );
}
