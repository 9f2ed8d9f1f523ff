import Box from '@mui/material/Box';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import TextField from '@mui/material/TextField';
import Typography from '@mui/material/Typography';
import { exportField, exportFieldLabels, type ExportField } from '@tw/contract';
import { FormDialog } from '@tw/ui';
import { useState } from 'react';
import { useSaveTemplate, type TemplateContent } from './use-templates';

export const describeFields = (fields: ExportField[]) =>
  fields.map((field) => exportFieldLabels[field]).join('、');

export function TemplateDialog({
  start,
  onClose,
}: {
  start: TemplateContent;
  onClose: () => void;
}) {
  const [name, setName] = useState(start.name);
  const [fields, setFields] = useState(start.fields);
  const save = useSaveTemplate();

  const toggle = (field: ExportField, on: boolean) =>
    setFields(on ? [...fields, field] : fields.filter((other) => other !== field));

  return (
    <FormDialog
      wide
      title={start.id ? '修改模板' : '新建模板'}
      initial={null}
      submitLabel="保存"
      done="已保存"
      record={start.id ? start : null}
      onSubmit={(_, seen) => save({ id: start.id, name, fields, seen })}
      onClose={onClose}
    >
      <Box sx={{ display: 'grid', gap: 1.5 }}>
        <TextField
          autoFocus
          label="模板名称"
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <Box
          role="group"
          aria-label="字段"
          sx={{ display: 'grid', gridTemplateColumns: 'repeat(auto-fill, minmax(7.5rem, 1fr))' }}
        >
          {exportField.options.map((field) => (
            <FormControlLabel
              key={field}
              label={exportFieldLabels[field]}
              control={
                <Checkbox
                  checked={fields.includes(field)}
                  onChange={(_event, on) => toggle(field, on)}
                />
              }
            />
          ))}
        </Box>
        <Typography color="textSecondary">
          列的顺序即勾选的顺序：{describeFields(fields)}
        </Typography>
      </Box>
    </FormDialog>
  );
}
