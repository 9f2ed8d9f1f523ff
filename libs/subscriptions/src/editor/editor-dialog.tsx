import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import TextField from '@mui/material/TextField';
import Typography from '@mui/material/Typography';
import useMediaQuery from '@mui/material/useMediaQuery';
import { subscriptionTypes } from '@tw/contract-subscriptions';
import { PlanFields } from '../push/plan-fields';
import { ConditionFields } from './condition-fields';
import { Preview } from './preview';
import { useEditor, type EditorProps } from './use-editor';

const layout = {
  display: 'grid',
  gridTemplate: {
    xs: '"conditions" "preview" "push" / minmax(0, 1fr)',
    md: '"conditions preview" auto "push preview" 1fr / minmax(0, 1fr) 17rem',
  },
  gap: 2.5,
};

export default function EditorDialog(props: EditorProps) {
  const { type, start, onClose } = props;
  const { form, changeQuery, suggestion } = useEditor(props);
  const { name, query, push } = form.values;
  const onPhone = useMediaQuery(({ breakpoints }) => breakpoints.down('sm'));

  return (
    <Dialog
      open
      fullWidth
      maxWidth={false}
      fullScreen={onPhone}
      onClose={(_event, reason) => reason !== 'backdropClick' && onClose()}
      slotProps={{ paper: { sx: { maxWidth: '52rem' } } }}
    >
      <DialogTitle>
        {start.id ? '编辑' : '新建'}
        {subscriptionTypes[type].label}
      </DialogTitle>
      <DialogContent dividers>
        <Box sx={layout}>
          <Box sx={{ gridArea: 'conditions', display: 'flex', flexDirection: 'column', gap: 2 }}>
            <TextField
              label="订阅名称"
              placeholder={suggestion || '不填则按条件命名'}
              value={name}
              onChange={({ target }) => form.set('name', target.value)}
              slotProps={{ inputLabel: { shrink: true } }}
            />
            <ConditionFields type={type} query={query} onChange={changeQuery} />
          </Box>
          <Preview query={query} onChange={changeQuery} />
          <Box sx={{ gridArea: 'push' }}>
            <Typography variant="h3" sx={{ mb: 1 }}>
              推送
            </Typography>
            <PlanFields plan={push} onChange={form.bind('push').onChange} />
          </Box>
        </Box>
      </DialogContent>
      <DialogActions sx={{ py: 1.5 }}>
        <Box role="alert" sx={{ flex: 1, color: 'error.main' }}>
          {form.failure}
        </Box>
        <Button color="secondary" variant="outlined" onClick={onClose}>
          取消
        </Button>
        <Button variant="contained" loading={form.busy} onClick={form.submit}>
          保存
        </Button>
      </DialogActions>
    </Dialog>
  );
}
