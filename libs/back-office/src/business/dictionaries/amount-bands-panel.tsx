import { addDictDetail, listDictDetails, removeDictDetail, updateDictDetail } from '@tw/contract';
import { ConfirmButton, DataTable, FormButton, Panel, QueryState, type Field } from '@tw/ui';
import { staffAction, staffQuery } from '../../staff-calls';

const useItems = staffQuery(listDictDetails);
const useAdd = staffAction(addDictDetail, 'Dictionaries');
const useUpdate = staffAction(updateDictDetail, 'Dictionaries');
const useRemove = staffAction(removeDictDetail, 'Dictionaries');

const dictName = 'item_amount';

const fields: Field<{ label: string; value: string; position: number }>[] = [
  { name: 'label', label: '名称', required: true },
  {
    name: 'value',
    label: '范围（万元）',
    hint: '如 100-500；没有下限写 -100，没有上限写 10000-',
    required: true,
  },
  { name: 'position', label: '排序', kind: 'number', hint: '小的在前', required: true },
];
const form = { fields, submitLabel: '保存', done: '已保存' };

export function AmountBandsPanel() {
  const bands = useItems({ dictName });
  const add = useAdd();
  const update = useUpdate();
  const remove = useRemove();
  const position = (bands.data?.items.at(-1)?.position ?? 0) + 10;

  return (
    <Panel
      flush
      title="金额筛选的档位"
      actions={
        <FormButton
          {...form}
          label="新增档位"
          initial={{ label: '', value: '', position }}
          onSubmit={(band) => add({ ...band, dictName })}
        />
      }
    >
      <QueryState query={bands}>
        {({ items }) => (
          <DataTable
            label="金额档位"
            rows={items}
            rowKey={({ id }) => id}
            columns={[
              { title: '名称', cell: ({ label }) => label },
              { title: '范围（万元）', cell: ({ value }) => value },
              { title: '排序', cell: (band) => band.position },
              {
                title: '操作',
                align: 'right',
                cell: (band) => (
                  <>
                    <FormButton
                      {...form}
                      label="编辑"
                      title="编辑档位"
                      initial={band}
                      onSubmit={(edited) => update({ ...edited, dictName })}
                    />
                    <ConfirmButton
                      danger
                      label="删除"
                      done="已删除"
                      onSubmit={() => remove({ id: band.id })}
                    >
                      金额筛选将不再提供“{band.label}”。已保存的订阅不受影响。
                    </ConfirmButton>
                  </>
                ),
              },
            ]}
          />
        )}
      </QueryState>
    </Panel>
  );
}
