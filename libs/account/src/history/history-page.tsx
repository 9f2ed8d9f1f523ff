import Box from '@mui/material/Box';
import TextField from '@mui/material/TextField';
import { endpoint } from '@tw/api';
import { forgetVisits, noticeMarkKind, paths } from '@tw/contract';
import { ButtonLink, onEnter, PageLayout, Panel, QueryState, useHasPage, ViewTabs } from '@tw/ui';
import { ConfirmButton } from '@tw/ui/forms';
import { useState } from 'react';
import { markWords } from './mark-words';
import { MarkedList } from './marked-list';
import { useHistory } from './use-history';

const forget = endpoint(forgetVisits).action(['Marks']);

const tabs = Object.fromEntries(noticeMarkKind.options.map((mark) => [mark, markWords[mark].tab]));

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
        <ButtonLink variant="outlined" to={`${paths.exports}?source=stars`}>
          导出收藏
        </ButtonLink>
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
          <ViewTabs
            label="记录类型"
            value={mark}
            unruled
            choices={tabs}
            onChange={(next) => show({ mark: next })}
          />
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
