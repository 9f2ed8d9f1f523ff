import {
  addFalseFriends,
  listFalseFriendEntries,
  removeFalseFriends,
  updateFalseFriends,
} from '@tw/contract-office';
import { splitWords } from '@tw/notice-screens';
import { FilterBar, PagedTable, Panel, SearchFilter } from '@tw/ui';
import { ConfirmButton, FormButton } from '@tw/ui/forms';
import { useState } from 'react';
import { staffAction, staffQuery } from '../../staff-calls';

const useEntries = staffQuery(listFalseFriendEntries);
const add = staffAction(addFalseFriends);
const update = staffAction(updateFalseFriends);
const remove = staffAction(removeFalseFriends);

const phrasesField = {
  name: 'text',
  label: '短语',
  kind: 'lines',
  hint: '用空格或逗号分隔，每个都须包含关键词',
  required: true,
} as const;

export function FalseFriendsPanel() {
  // The address holds the page of the synonyms.
  const [shown, show] = useState<{ search?: string; page: number }>({ page: 1 });
  const paging = { page: shown.page, size: 10, onPage: (page: number) => show({ ...shown, page }) };
  const entries = useEntries({ ...shown, size: paging.size });

  return (
    <Panel
      flush
      title="默认忽略的短语"
      actions={
        <FormButton
          label="新增关键词"
          submitLabel="保存"
          fields={[{ name: 'word', label: '关键词', required: true }, phrasesField]}
          initial={{ word: '', text: '' }}
          action={add}
          toInput={({ word, text }) => ({ word, phrases: splitWords(text) })}
        />
      }
    >
      <FilterBar>
        <SearchFilter
          label="查找短语"
          value={shown.search}
          onChange={(search) => show({ search, page: 1 })}
        />
      </FilterBar>
      <PagedTable
        label="默认忽略的短语"
        query={entries}
        paging={paging}
        empty={{ title: '没有这样的短语', hint: '点“新增关键词”添加。' }}
        columns={[
          { title: '关键词', cell: ({ word }) => word },
          { title: '不算命中的短语', wraps: true, cell: ({ phrases }) => phrases.join('、') },
          {
            title: '操作',
            align: 'right',
            cell: ({ id, word, phrases }) => (
              <>
                <FormButton
                  label="编辑"
                  title={`搜“${word}”时默认忽略`}
                  submitLabel="保存"
                  fields={[phrasesField]}
                  initial={{ text: phrases.join(' ') }}
                  record={{ phrases }}
                  action={update}
                  toInput={({ text }) => ({ id, phrases: splitWords(text) })}
                />
                <ConfirmButton danger label="删除" action={remove} input={{ id }}>
                  此后搜“{word}”不再默认忽略任何短语。已保存的订阅不变。
                </ConfirmButton>
              </>
            ),
          },
        ]}
      />
    </Panel>
  );
}
