import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Tab from '@mui/material/Tab';
import Tabs from '@mui/material/Tabs';
import TextField from '@mui/material/TextField';
import { endpoint } from '@tw/api';
import { paths, noticeMarkKind, type NoticeMarkKind, forgetVisits } from '@tw/contract';
import { onEnter, PageLayout, Panel, QueryState, useHasPage } from '@tw/ui';
import { ConfirmButton } from '@tw/ui/forms';
import { useState } from 'react';
import { Link } from 'react-router';
import { markWords } from './mark-words';
import { MarkedList } from './marked-list';
import { useHistory } from './use-history';

const forget = endpoint(forgetVisits).action(['Marks']);

export default function HistoryPage() {
  const history = useHistory();
  const { mark, word, query, show, isOwn } = history;
  const [typed, setTyped] = useState(word);

  function type(text: string) {
    setTyped(text);
    if (text === '') show({ word: '' });
  }

  const canExport = useHasPage(paths.exports);
  const actions = isOwn && Boolean(query.currentData?.total) && (
    <>
      {mark === 'visited' && (
        <ConfirmButton
          danger
          label="清空浏览记录"
          variant="outlined"
          submitLabel="清空"
          action={forget}
          input={{}}
        >
          清空全部浏览记录？收藏和已读标记不受影响。
        </ConfirmButton>
      )}
      {mark === 'starred' && canExport && (
        <Button variant="outlined" component={Link} to={`${paths.exports}?source=stars`}>
          导出收藏
        </Button>
      )}
    </>
  );

  return (
    <PageLayout title="浏览记录" description={!isOwn && '正在查看其他账号的记录'} actions={actions}>
      <Panel flush>
        <Box
          sx={{
            display: 'flex',
            flexWrap: 'wrap',
            alignItems: 'center',
            justifyContent: 'space-between',
            px: 1,
            borderBottom: 1,
            borderColor: 'divider',
          }}
        >
          <Tabs
            value={mark}
            aria-label="记录类型"
            onChange={(_, next: NoticeMarkKind) => show({ mark: next })}
          >
            {noticeMarkKind.options.map((option) => (
              <Tab key={option} value={option} label={markWords[option].tab} />
            ))}
          </Tabs>
          <TextField
            type="search"
            size="small"
            placeholder="按标题查找，回车确认"
            value={typed}
            onChange={({ target }) => type(target.value)}
            onKeyDown={onEnter(() => show({ word: typed.trim() }))}
            slotProps={{ htmlInput: { 'aria-label': '按标题查找', maxLength: 100 } }}
            sx={{ m: 1, width: { xs: '100%', sm: '13rem' } }}
          />
        </Box>
        <QueryState query={{ ...query, data: query.currentData }}>
          {(page) => <MarkedList {...page} history={history} />}
        </QueryState>
      </Panel>
    </PageLayout>
  );
}
