import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Checkbox from '@mui/material/Checkbox';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import FormControlLabel from '@mui/material/FormControlLabel';
import TextField from '@mui/material/TextField';
import Typography from '@mui/material/Typography';
import { failureMessage } from '@tw/api';
import { exportField, exportFieldLabels, type ExportField } from '@tw/contract';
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
  const [save, { error, isLoading }] = useSaveTemplate();

  const toggle = (field: ExportField, on: boolean) =>
    setFields(on ? [...fields, field] : fields.filter((other) => other !== field));

  async function submit() {
    const { data } = await save({ id: start.id, name, fields });
    if (data) onClose();
  }

  return (
    <Dialog open fullWidth onClose={onClose}>
      <DialogTitle>{start.id ? '修改模板' : '新建模板'}</DialogTitle>
      <DialogContent sx={{ display: 'grid', gap: 1.5 }}>
        <TextField
          autoFocus
          label="模板名称"
          value={name}
          onChange={({ target }) => setName(target.value)}
          sx={{ mt: 1 }}
        />
        <Box
          role="group"
          aria-label="字段"
          sx={{ display: 'grid', gridTemplateColumns: 'repeat(auto-fill, minmax(8.5rem, 1fr))' }}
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
        <Typography color="text.secondary">
          列的顺序即勾选的顺序：{describeFields(fields)}
        </Typography>
        {error !== undefined && <Alert severity="error">{failureMessage(error)}</Alert>}
      </DialogContent>
      <DialogActions>
        <Button variant="outlined" color="secondary" onClick={onClose}>
          取消
        </Button>
        <Button variant="contained" loading={isLoading} onClick={submit}>
          保存
        </Button>
      </DialogActions>
    </Dialog>
  );
}
