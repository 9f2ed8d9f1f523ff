import Button from '@mui/material/Button';
import { noticePath } from '@tw/contract';
import { importKindLabels } from '@tw/contract-intake';
import {
  Picker,
  Aside,
  type Column,
  FilterBar,
  formatDay,
  PagedTable,
  Panel,
  SearchFilter,
  TextLink,
  useListFilters,
} from '@tw/ui';
import { collection, noticeKinds } from '@tw/vocabulary';
import { useState } from 'react';
import { MergeBanner } from '../merge-banner';
import { useSearchPaging } from '../use-search-paging';
import { CorrectButton } from './correct-button';
import { MergeButton, TakeDownButton } from './decision-buttons';
import { type FoundNotice, useFoundNotices } from './use-found-notices';

const described: Column<FoundNotice>[] = [
  {
    title: '公告',
    wraps: true,
    cell: (notice) => (
      <>
        <TextLink to={noticePath(notice)}>{notice.title}</TextLink>
        <Aside>
          #{notice.id} {notice.buyer}
        </Aside>
      </>
    ),
  },
  {
    title: '类型',
    cell: (notice) =>
      notice.collection === 'notice'
        ? noticeKinds[notice.kind].label
        : importKindLabels[notice.collection],
  },
  {
    title: '发布日期',
    cell: ({ publishedAt }) => (publishedAt === null ? null : formatDay(publishedAt)),
  },
];

export function FindPanel() {
  const { filters, bind, setFilter } = useListFilters('words', 'in');
  const { words = '' } = filters;
  const searched = collection.catch('notice').parse(filters.in);
  const paging = useSearchPaging(`${searched} ${words}`);
  const found = useFoundNotices(words, searched, paging);
  const [copy, setCopy] = useState<FoundNotice>();
  const endMerge = () => setCopy(undefined);

  function actionsFor(notice: FoundNotice) {
    if (copy?.id === notice.id) return '将被合并';
    if (copy) return <MergeButton copy={copy} kept={notice} onMerged={endMerge} />;
    return (
      <>
        <CorrectButton id={notice.id} />
        <Button onClick={() => setCopy(notice)}>合并</Button>
        <TakeDownButton notice={notice} />
      </>
    );
  }

  return (
    <Panel flush title="查找公告">
      <FilterBar>
        <SearchFilter label="标题中的词、#编号或详情页链接" {...bind('words')} />
        <Picker
          label="范围"
          options={collection.options}
          labelOf={(option) => importKindLabels[option]}
          value={searched}
          onChange={(option) => setFilter('in', option)}
        />
      </FilterBar>
      {copy && <MergeBanner name={copy.title} onCancel={endMerge} />}
      {words && (
        <PagedTable<FoundNotice>
          label="找到的公告"
          query={found}
          paging={paging}
          columns={[...described, { title: '操作', align: 'right', cell: actionsFor }]}

          empty={{ title: '没有找到公告', hint: '少输几个字再试。已下架的公告在下方的记录中。' }}
        />
      )}
    </Panel>
  );
}
