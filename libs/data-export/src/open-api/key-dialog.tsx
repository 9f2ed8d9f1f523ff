import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import TextField from '@mui/material/TextField';
import { endpoint, failureMessage } from '@tw/api';
import { createApiKey, type OutputOf } from '@tw/contract';
import { onEnter } from '@tw/ui';
import { useState } from 'react';

const { useMutation: useCreateKey } = endpoint(createApiKey).mutation({
  invalidates: ['ApiKeys'],
  quiet: true,
});

export type NewKey = OutputOf<typeof createApiKey>;

interface Props {
  onMade: (key: NewKey) => void;
  onClose: () => void;
}

export function KeyDialog({ onMade, onClose }: Props) {
  const [name, setName] = useState('');
  const [create, { error, isLoading }] = useCreateKey();

  async function submit() {
    if (isLoading) return;
    const { data } = await create({ name });
    if (!data) return;
    onMade(data);
    onClose();
  }

  return (
    <Dialog open fullWidth maxWidth="xs" onClose={onClose}>
      <DialogTitle>新建密钥</DialogTitle>
      <DialogContent>
        <TextField
          autoFocus
          fullWidth
          label="密钥名称"
          value={name}
          error={error !== undefined}
          helperText={error === undefined ? '写明用途，如“客户管理系统”' : failureMessage(error)}
          onChange={({ target }) => setName(target.value)}
          onKeyDown={onEnter(submit)}
          sx={{ mt: 1 }}
        />
      </DialogContent>
      <DialogActions>
        <Button variant="outlined" color="secondary" onClick={onClose}>
          取消
        </Button>
        <Button variant="contained" loading={isLoading} onClick={submit}>
          创建
        </Button>
      </DialogActions>
    </Dialog>
  );
}
