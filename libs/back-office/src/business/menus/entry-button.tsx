import { isStaffPath, menuIconLabels } from '@tw/contract';
import type { EditedMenuEntry } from '@tw/contract-office';
import { type Field, FormButton } from '@tw/ui/forms';
import { rightLabels } from '@tw/vocabulary';
import { addEntry, updateEntry, useChildren } from './menu-calls';

const valuesOf = ({ title = '', pid, ...entry }: Partial<EditedMenuEntry>) => {
  const {
    path = null,
    hopUrl = null,
    icon = null,
    right = null,
    isNew = false,
    hidden = false,
  } = entry;
  return { title, pid: String(pid ?? 0), path, hopUrl, icon, right, isNew, hidden };
};
type Values = ReturnType<typeof valuesOf>;

const draftOf = (values: Values) => ({ ...values, pid: Number(values.pid) || null });

const memberPageFields: Field<Values>[] = [
  {
    name: 'hopUrl',
    nullable: true,
    label: '免登录跳转地址',
    hint: '填写后，点这个菜单会带着登录状态打开该网站',
  },
  {
    name: 'right',
    nullable: true,
    label: '缺少此权益时加锁',
    kind: 'choice',
    choices: { '': '不加锁', ...rightLabels },
  },
];

const iconField: Field<Values> = {
  name: 'icon',
  nullable: true,
  label: '图标',
  kind: 'choice',
  choices: { '': '默认', ...menuIconLabels },
};

/** A field that holds a value stays, so that it can be cleared. */
const fieldsFor = (values: Values, groups: EditedMenuEntry[]): Field<Values>[] => [
  { name: 'title', label: '名称', required: true, half: true },
  {
    name: 'pid',
    label: '上级',
    kind: 'choice',
    half: true,
    choices: { 0: '顶层', ...Object.fromEntries(groups.map(({ id, title }) => [id, title])) },
  },
  {
    name: 'path',
    nullable: true,
    label: '地址',
    hint: '本站页面以 / 开头，外部链接以 https:// 开头；分组留空',
  },
  ...memberPageFields.filter(
    ({ name }) => values[name] || (values.path && !isStaffPath(values.path)),
  ),
  ...(values.pid === '0' ? [iconField] : []),
  { name: 'isNew', label: '标记为新功能', kind: 'switch' },
  { name: 'hidden', label: '不在侧边栏显示', kind: 'switch', hint: '页面仍可通过链接打开' },
];

/** Edits an entry, or adds one under `pid` where it has no id. */
export function EntryButton({ entry }: { entry: Partial<EditedMenuEntry> }) {
  const { id } = entry;
  const groups = useChildren({}).data?.filter((top) => top.path === null && top.id !== id) ?? [];
  const form = {
    submitLabel: '保存',
    initial: valuesOf(entry),
    fields: (values: Values) => fieldsFor(values, groups),
  };

  return id ? (
    <FormButton
      {...form}
      label="编辑"
      title={`编辑“${entry.title}”`}
      action={updateEntry}
      record={entry}
      toInput={(values) => ({ ...draftOf(values), id })}
    />
  ) : (
    <FormButton
      {...form}
      label="新增菜单"
      variant="contained"
      action={addEntry}
      toInput={draftOf}
    />
  );
}
