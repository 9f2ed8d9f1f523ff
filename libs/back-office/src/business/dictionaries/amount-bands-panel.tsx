import { listDictDetails, type OutputOf } from '@tw/contract';
import { addDictDetail, removeDictDetail, updateDictDetail } from '@tw/contract-office';
import { DataTable, Panel, QueryState, type Column } from '@tw/ui';
import { ConfirmButton, type Field, FormButton } from '@tw/ui/forms';
import { staffAction, staffQuery } from '../../staff-calls';

const useItems = staffQuery(listDictDetails);
const add = staffAction(addDictDetail, 'Dictionaries');
const update = staffAction(updateDictDetail, 'Dictionaries');
const remove = staffAction(removeDictDetail, 'Dictionaries');

const dictName = 'item_amount' as const;

type Item = OutputOf<typeof listDictDetails>['items'][number];

/** An item's value is its two ends, with a hyphen between. */
function bandOf({ label, value, position }: Omit<Item, 'id'>) {
  const [least = '', most = ''] = value.split('-');
  return { label, least, most, position };
}
type Band = ReturnType<typeof bandOf>;

const itemOf = ({ least, most, ...band }: Band) => ({
  ...band,
  dictName,
  value: `${least}-${most}`.normalize('NFKC').replace(/[\s,]/g, ''),
});

const fields: Field<Band>[] = [
  { name: 'label', label: '名称', hint: '会员在金额筛选中看到的文字', required: true },
  { name: 'least', label: '下限（万元）', hint: '留空为不限', half: true },
  { name: 'most', label: '上限（万元）', hint: '留空为不限', half: true },
  { name: 'position', label: '排序', kind: 'number', hint: '小的在前', required: true },
];
const form = { fields, submitLabel: '保存' };

function BandActions({ item }: { item: Item }) {
  const { id, label } = item;
  return (
    <>
      <FormButton
        {...form}
        label="编辑"
        title="编辑档位"
        initial={bandOf(item)}
        record={{ ...item, dictName }}
        action={update}
        toInput={(band) => ({ ...itemOf(band), id })}
      />
      <ConfirmButton danger label="删除" action={remove} input={{ id }}>
        金额筛选将不再提供“{label}”。已保存的订阅不受影响。
      </ConfirmButton>
    </>
  );
}

const columns: Column<Item>[] = [
  { title: '名称', cell: ({ label }) => label },
  { title: '下限（万元）', align: 'right', cell: (item) => bandOf(item).least || '不限' },
  { title: '上限（万元）', align: 'right', cell: (item) => bandOf(item).most || '不限' },
  { title: '排序', align: 'right', cell: ({ position }) => position },
  { title: '操作', align: 'right', cell: (item) => <BandActions item={item} /> },
];

export function AmountBandsPanel() {
  const bands = useItems({ dictName });
  const position = (bands.data?.items.at(-1)?.position ?? 0) + 10;
  const addButton = (
    <FormButton
      {...form}
      label="新增档位"
      initial={bandOf({ label: '', value: '', position })}
      action={add}
      toInput={itemOf}
    />
  );

  return (
    <Panel flush title="金额筛选的档位" actions={addButton}>
      <QueryState query={bands} empty={{ title: '没有金额档位', hint: '点“新增档位”添加。' }}>
        {({ items }) => (
          <DataTable label="金额档位" rows={items} rowKey={({ id }) => id} columns={columns} />
        )}
      </QueryState>
    </Panel>
  );
}
