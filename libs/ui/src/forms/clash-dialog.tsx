import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import type { ClashQuestion } from '@tw/api';
import type { Clash } from '@tw/contract';
import { DataTable, type Column } from '../tables/data-table';

const columns: Column<Clash>[] = [
  { title: '内容', wraps: true, cell: ({ field }) => field },
  { title: '您打开时', wraps: true, cell: ({ seen }) => seen },
  { title: '现在已是', wraps: true, cell: ({ theirs }) => <strong>{theirs}</strong> },
  { title: '您填写的', wraps: true, cell: ({ mine }) => <strong>{mine}</strong> },
];

/** Shows what someone else has saved in the fields that this member changed too. */
export default function ClashDialog({ clashes, answer }: ClashQuestion) {
  return (
    <Dialog open fullWidth maxWidth="md" onClose={() => answer(null)}>
      <DialogTitle>这条记录刚被改动过</DialogTitle>
      <DialogContent>
        <Box sx={{ mb: 1.5 }}>
          在您编辑期间，同事或您的另一个窗口改了下面的内容。请选择以哪一份为准，双方的其他修改都会保留。
        </Box>
        <DataTable label="冲突的修改" columns={columns} rows={clashes} />
      </DialogContent>
      <DialogActions sx={{ flexWrap: 'wrap', rowGap: 1 }}>
        <Button color="secondary" onClick={() => answer(null)}>
          返回修改
        </Button>
        <Button variant="outlined" onClick={() => answer('theirs')}>
          保留现在的
        </Button>
        <Button variant="contained" onClick={() => answer('mine')}>
          改为我填写的
        </Button>
      </DialogActions>
    </Dialog>
  );
}
