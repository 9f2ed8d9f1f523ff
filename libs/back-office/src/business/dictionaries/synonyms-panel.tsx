import {
  addSynonymGroup,
  listSynonymGroups,
  removeSynonymGroup,
  updateSynonymGroup,
} from '@tw/contract-office';
import { splitWords } from '@tw/notice-screens';
import { FilterBar, PagedTable, Panel, SearchFilter, useListFilters } from '@tw/ui';
import { ConfirmButton, type Field, FormButton } from '@tw/ui/forms';
import { staffAction, staffQuery } from '../../staff-calls';

const useGroups = staffQuery(listSynonymGroups);
const add = staffAction(addSynonymGroup);
const update = staffAction(updateSynonymGroup);
const remove = staffAction(removeSynonymGroup);

const fields: Field<{ text: string }>[] = [
  {
    name: 'text',
    label: '同义词',
    kind: 'lines',
    hint: '用空格或逗号分隔，至少两个',
    required: true,
  },
];
const form = { fields, submitLabel: '保存' };

export function SynonymsPanel() {
  const { filters, bind, ...paging } = useListFilters('search');
  const groups = useGroups({ ...filters, page: paging.page });

  return (
    <Panel
      flush
      title="同义词"
      actions={
        <FormButton
          {...form}
          label="新增一组"
          initial={{ text: '' }}
          action={add}
          toInput={({ text }) => ({ words: splitWords(text) })}
        />
      }
    >
      <FilterBar>
        <SearchFilter label="查找词语" {...bind('search')} />
      </FilterBar>
      <PagedTable
        label="同义词"
        query={groups}
        paging={paging}

        empty={{ title: '没有这样的同义词', hint: '点“新增一组”添加。' }}
        columns={[
          { title: '词语', wraps: true, cell: ({ words }) => words.join('、') },
          {
            title: '操作',
            align: 'right',
            cell: ({ id, words }) => (
              <>
                <FormButton
                  {...form}
                  label="编辑"
                  title="编辑同义词"
                  initial={{ text: words.join(' ') }}
                  record={{ words }}
                  action={update}
                  toInput={({ text }) => ({ id, words: splitWords(text) })}
                />
                <ConfirmButton danger label="删除" action={remove} input={{ id }}>
                  “{words.join('、')}”将不再互为建议。
                </ConfirmButton>
              </>
            ),
          },
        ]}
      />
    </Panel>
  );
}
