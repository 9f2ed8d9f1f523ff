import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';

interface Props {
  /** What is to be merged away. */
  name: string;
  onCancel: () => void;
}

/** Stands between the two steps of a merge: choosing what goes, and finding what is kept. */
export function MergeBanner({ name, onCancel }: Props) {
  const cancel = (
    <Button color="inherit" onClick={onCancel} sx={{ whiteSpace: 'nowrap' }}>
      取消合并
    </Button>
  );
  return (
    <Alert severity="info" action={cancel} sx={{ mx: 2, mb: 2, overflowWrap: 'anywhere' }}>
      正在合并“{name}”。请找到要保留的一项，点击“并入此项”。
    </Alert>
  );
}
