import Button from '@mui/material/Button';
import { endpoint, failureMessage } from '@tw/api';
import { pasteColumns, readPaste, type Paste, type PasteReading } from '@tw/contract-bid-desk';
import { Loading, useDebounced } from '@tw/ui';
import { FormDialog, FormFailure, TextInput } from '@tw/ui/forms';
import { distinct } from '@tw/vocabulary';
import { useState } from 'react';
import type { ListKind } from '../list-kind';
import { PastePreview } from './paste-preview';

const { useQuery: useReading } = endpoint(readPaste).query({ quiet: true });

interface Props<Entry> {
  kind: ListKind<Entry>;
  stored: Entry[];
}

/** A pasted row fills in the stored entry of its name, so a blank cell erases nothing. */
function outcomeOf<Entry>({ kind, stored }: Props<Entry>, reading?: PasteReading) {
  const { blank, nameOf } = kind;
  const before = new Map(stored.map((entry) => [nameOf(entry), entry]));
  const pasted = (reading?.entries ?? []).map((cells) => ({
    ...(before.get(nameOf({ ...blank, ...cells })) ?? blank),
    ...cells,
  }));
  const after = new Map(pasted.map((entry) => [nameOf(entry), entry]));
  const added = pasted.filter((entry) => !before.has(nameOf(entry)));
  const whole = [...stored.map((entry) => after.get(nameOf(entry)) ?? entry), ...added];
  return { pasted, added: added.length, whole };
}

function PasteDialog<Entry>({ kind, onClose, ...props }: Props<Entry> & { onClose: () => void }) {
  const { list, noun, example, save, columns } = kind;
  const [stored] = useState(props.stored);
  const [paste, setPaste] = useState<Paste>({ list, text: '' });
  const settled = useDebounced(paste, 200);
  const hasText = paste.text.trim() !== '';
  const { data, currentData, error } = useReading(settled, { skip: !settled.text.trim() });
  const reading = settled === paste && hasText ? currentData : undefined;
  const shown = hasText && !error ? data : undefined;
  const { pasted, added, whole } = outcomeOf({ kind, stored }, shown);
  const badRows = distinct(shown?.faults.map(({ row }) => row) ?? []).length;

  function faultOf(skipsBad: boolean) {
    if (!hasText) return '请先粘贴';
    if (!reading) return error ? failureMessage(error) : '正在读取，请稍候';
    if (pasted.length === 0) return '没有可以保存的行';
    return badRows > 0 && !skipsBad && '请改正下面指出的单元格，或勾选跳过这些行';
  }

  return (
    <FormDialog
      wide
      title={`粘贴${noun}`}
      submitLabel="保存"
      onClose={onClose}
      action={save}
      initial={{ text: '', skipsBad: false }}
      record={{ [list]: stored }}
      toInput={() => ({ [list]: whole })}
      check={({ skipsBad }) => ({ text: faultOf(skipsBad) })}
      fields={(_, form) => [
        <TextInput
          {...form.bind('text')}
          autoFocus
          multiline
          minRows={4}
          maxRows={6}
          label="从 Excel 复制的内容"
          placeholder={`${Object.values(pasteColumns[list]).join('\t')}\n${example}`}
          hint="每行一项。列的顺序不限，有没有表头都可以；与已有的同名时，更新已有的那一项。"
          onChange={(text) => {
            form.set('text', text);
            // Other text may have other bad rows.
            form.set('skipsBad', false);
            setPaste(text.trim() ? { ...paste, text } : { list, text });
          }}
        />,
        hasText && !!error && <FormFailure>{failureMessage(error)}</FormFailure>,
        hasText && !error && !shown && <Loading />,
        !!shown && (
          <PastePreview
            {...{ paste, columns, pasted, added }}
            reading={shown}
            onChange={setPaste}
          />
        ),
        badRows > 0 && { name: 'skipsBad', kind: 'switch', label: `跳过有问题的 ${badRows} 行` },
      ]}
    />
  );
}

export function PasteButton<Entry>(props: Props<Entry>) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button aria-label={`从 Excel 粘贴${props.kind.noun}`} onClick={() => setOpen(true)}>
        从 Excel 粘贴
      </Button>
      {isOpen && <PasteDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
