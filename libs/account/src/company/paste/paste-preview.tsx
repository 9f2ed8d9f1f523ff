import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { columnLetter, pasteColumns, type Paste, type PasteReading } from '@tw/contract-bid-desk';
import { DataTable, Inline, Toggles, type Column } from '@tw/ui';
import { ChoiceInput, FormFailure } from '@tw/ui/forms';

interface Props<Entry> {
  paste: Paste;
  reading: PasteReading;
  columns: Column<Entry>[];
  pasted: Entry[];
  /** How many of them are new. */
  added: number;
  onChange: (paste: Paste) => void;
}

export function PastePreview<Entry>({
  paste,
  reading,
  columns,
  pasted,
  added,
  onChange,
}: Props<Entry>) {
  const { heads, faults, unit } = reading;
  const fields = heads.map((_, at) => (paste.fields ?? reading.fields)[at] ?? null);
  const assign = (at: number, field: string | null) =>
    onChange({
      ...paste,
      fields: fields.map((one) => (one === field ? null : one)).with(at, field),
    });

  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 1.5 }}>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: 'repeat(auto-fill, minmax(5rem, 1fr))',
          alignItems: 'end',
          gap: 1,
        }}
      >
        {heads.map((head, at) => (
          <ChoiceInput
            key={at}
            native
            name={`column${at}`}
            label={`${columnLetter(at)} ${head.slice(0, 10)}`}
            choices={{ '': '不导入', ...pasteColumns[paste.list] }}
            value={fields[at] ?? ''}
            onChange={(field) => assign(at, field || null)}
          />
        ))}
      </Box>
      {unit && (
        <Inline>
          有的金额没写单位，请确认：
          <Toggles
            label="金额的单位"
            choices={{ 万元: '万元', 元: '元' }}
            value={paste.unit ?? unit}
            onChange={(chosen) => onChange({ ...paste, unit: chosen })}
          />
        </Inline>
      )}
      {faults.length > 0 && (
        <FormFailure>
          <Box tabIndex={0} sx={{ maxHeight: '6rem', overflowY: 'auto', overflowWrap: 'anywhere' }}>
            {faults.map(({ message }, at) => (
              <div key={at}>{message}</div>
            ))}
          </Box>
        </FormFailure>
      )}
      <Typography variant="h3" aria-live="polite">
        将新增 {added} 项，更新 {pasted.length - added} 项
      </Typography>
      {pasted.length > 0 && (
        <DataTable label="预览" columns={columns} rows={pasted} maxHeight="12rem" />
      )}
    </Box>
  );
}
