import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { searchPaths, type MarkedNotice } from '@tw/contract';
import { NoticeList } from '@tw/notice-screens';
import { ButtonLink, Empty, formatMinute, ListFooter } from '@tw/ui';
import { useMemo } from 'react';
import { markWords } from './mark-words';
import { pageSize, type History } from './use-history';

function MarkLine({ item, history }: { item: MarkedNotice; history: History }) {
  const { verb, remove } = markWords[history.mark];
  return (
    <Box
      sx={{
        display: 'flex',
        alignItems: 'center',
        gap: 1,
        typography: 'caption',
        color: 'text.secondary',
      }}
    >
      {formatMinute(item.markedAt)} {verb}
      {history.isOwn && (
        <Button
          size="small"
          aria-label={`${remove}：${item.title}`}
          onClick={() => void history.remove(item.id)}
          sx={{ position: 'relative', py: 0, fontSize: 'inherit' }}
        >
          {remove}
        </Button>
      )}
    </Box>
  );
}

function Nothing({ history: { mark, word, page, show } }: { history: History }) {
  if (page > 1)
    return (
      <Empty
        title="这一页已没有记录"
        action={
          <Button variant="outlined" onClick={() => show({})}>
            回到第一页
          </Button>
        }
      />
    );
  if (word) return <Empty title={`没有标题含“${word}”的记录`} hint="换一个词，或清空搜索框。" />;
  const search = (
    <ButtonLink variant="outlined" to={searchPaths.notice}>
      去查询公告
    </ButtonLink>
  );
  return <Empty title={markWords[mark].empty} hint={markWords[mark].hint} action={search} />;
}

export function MarkedList({
  total,
  items,
  history,
}: {
  total: number;
  items: MarkedNotice[];
  history: History;
}) {
  const notices = useMemo(() => items.flatMap(({ notice }) => notice ?? []), [items]);
  if (items.length === 0) return <Nothing history={history} />;

  return (
    <>
      <NoticeList
        items={notices}
        label={markWords[history.mark].tab}
        isUnread={() => false}
        extra={({ id }) =>
          items
            .filter((item) => item.id === id)
            .map((item) => <MarkLine key={id} item={item} history={history} />)
        }
      />
      {items
        .filter(({ notice }) => notice === null)
        .map((item) => (
          <Box
            key={item.id}
            sx={{ px: 2, py: 1.25, borderTop: 1, borderColor: 'divider', color: 'text.secondary' }}
          >
            {item.title}（超出当前会员权限）
            <MarkLine item={item} history={history} />
          </Box>
        ))}
      <ListFooter
        label={markWords[history.mark].tab}
        total={total}
        page={history.page}
        size={pageSize}
        onPage={(page) => history.show({ page })}
      />
    </>
  );
}
