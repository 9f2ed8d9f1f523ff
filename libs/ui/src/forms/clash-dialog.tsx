import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { ClashQuestion } from '@tw/api';
import type { Clash } from '@tw/contract';
import { PlainDialog } from '../page/plain-dialog';
import { DataTable, type Column } from '../tables/data-table';

const columns: Column<Clash>[] = [
  { title: '内容', wraps: true, cell: ({ field }) => field },
  { title: '您打开时', wraps: true, cell: ({ seen }) => seen },
  { title: '现在已是', wraps: true, cell: ({ theirs }) => <strong>{theirs}</strong> },
  { title: '您填写的', wraps: true, cell: ({ mine }) => <strong>{mine}</strong> },
];

/** Shows what someone else has saved in the fields that this member changed too. */
export default function ClashDialog({ clashes, answer }: ClashQuestion) {
  const sides = (
    <>
      <Button variant="outlined" onClick={() => answer('theirs')}>
        保留现在的
      </Button>
      <Button variant="contained" onClick={() => answer('mine')}>
        改为我填写的
      </Button>
    </>
  );
  return (
    <PlainDialog
      title="这条记录刚被改动过"
      maxWidth="md"
      closeLabel="返回修改"
      onClose={() => answer(null)}
      actions={sides}
    >
      <Box sx={{ mb: 1.5 }}>
        在您编辑期间，同事或您的另一个窗口改了下面的内容。请选择以哪一份为准，双方的其他修改都会保留。
      </Box>
      <DataTable label="冲突的修改" columns={columns} rows={clashes} />
    </PlainDialog>
  );
}
