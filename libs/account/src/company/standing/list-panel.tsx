import { DataTable, Empty, Panel } from '@tw/ui';
import { ConfirmButton, FormButton, type Field } from '@tw/ui/forms';
import type { ListKind } from '../list-kind';
import { PasteButton } from '../paste/paste-button';

/** A list whose entries are edited one at a time, as `Values`. */
export interface EditedKind<Entry, Values> extends ListKind<Entry> {
  /** What entering it brings. */
  purpose: string;
  fields: Field<Values>[];
  toValues: (entry: Entry) => Values;
  toEntry: (values: Values) => Entry;
  check?: (values: Values) => Record<string, string | false>;
}

interface Props<Entry, Values> {
  kind: EditedKind<Entry, Values>;
  stored: Entry[];
}

/** An `index` one past the end stands for a new entry. */
function EntryButton<Entry, Values>({
  kind,
  stored,
  index,
}: Props<Entry, Values> & { index: number }) {
  const { list, noun } = kind;
  const entry = stored[index];
  // The list goes in with the values, so that it stays the one that the form was opened with.
  type Opened = { stored: Entry[]; index: number };
  const initial: Opened = { ...kind.toValues(entry ?? kind.blank), stored, index };
  return (
    <FormButton<Opened, object, unknown>
      {...(entry
        ? { label: '修改', title: `修改${noun}` }
        : { label: `添加${noun}`, variant: 'outlined' })}
      submitLabel="保存"
      action={kind.save}
      initial={initial}
      record={{ [list]: stored }}
      check={(values) => kind.check?.(values as Values) ?? {}}
      toInput={({ stored, index, ...values }) => ({
        [list]: stored.toSpliced(index, 1, kind.toEntry(values as Values)),
      })}
      fields={kind.fields as unknown as Field<Opened>[]}
    />
  );
}

export function ListPanel<Entry, Values>(props: Props<Entry, Values>) {
  const { kind, stored } = props;
  const { list, noun, nameOf } = kind;
  const buttonsOf = (entry: Entry) => (
    <>
      <EntryButton {...props} index={stored.indexOf(entry)} />
      <ConfirmButton
        danger
        label="删除"
        action={kind.save}
        input={{ [list]: stored.filter((other) => other !== entry) }}
        record={{ [list]: stored }}
      >
        确定删除“{nameOf(entry)}”吗？
      </ConfirmButton>
    </>
  );
  const actions = (
    <>
      <PasteButton {...props} />
      <EntryButton {...props} index={stored.length} />
    </>
  );
  return (
    <Panel flush title={stored.length > 0 ? `${noun}（${stored.length}）` : noun} actions={actions}>
      {stored.length === 0 ? (
        <Empty title={`尚未登记${noun}`} hint={kind.purpose} />
      ) : (
        <DataTable
          label={noun}
          maxHeight="24rem"
          rows={stored}
          rowKey={nameOf}
          columns={[...kind.columns, { title: '操作', align: 'right', cell: buttonsOf }]}
        />
      )}
    </Panel>
  );
}
