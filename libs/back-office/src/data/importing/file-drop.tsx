import UploadFile from '@mui/icons-material/UploadFile';
import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { endpoint, failureMessage } from '@tw/api';
import { uploadDataFile, uploadLimits } from '@tw/contract-intake';
import { useRef, useState } from 'react';

const { useMutation: useUpload } = endpoint(uploadDataFile).mutation({
  invalidates: ['Office'],
  quiet: true,
});

export function FileDrop({ onUploaded }: { onUploaded: (id: number) => void }) {
  const [upload] = useUpload();
  const picker = useRef<HTMLInputElement>(null);
  const [state, setState] = useState<{ busy?: true; refusal?: string }>({});

  async function send([file, another]: File[]) {
    if (!file || state.busy) return;
    if (another) return setState({ refusal: '一次只能上传一个文件' });
    if (file.size > uploadLimits.megabytes * 2 ** 20)
      return setState({
        refusal: `文件不能超过 ${uploadLimits.megabytes} MB，请拆分或用 gzip 压缩`,
      });
    setState({ busy: true });
    try {
      onUploaded((await upload({ file }).unwrap()).id);
    } catch (error) {
      setState({ refusal: failureMessage(error) });
    }
  }

  return (
    <Box
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        void send([...event.dataTransfer.files]);
      }}
      sx={{
        display: 'grid',
        justifyItems: 'center',
        gap: 1.5,
        m: 2,
        p: 3,
        border: '1px dashed',
        borderColor: 'primary.light',
        borderRadius: 1,
        textAlign: 'center',
      }}
    >
      <Button
        variant="contained"
        startIcon={<UploadFile />}
        loading={state.busy}
        loadingPosition="start"
        onClick={() => picker.current?.click()}
      >
        {state.busy ? '正在上传' : '选择文件'}
      </Button>
      <input
        hidden
        ref={picker}
        type="file"
        aria-label="数据文件"
        onChange={({ target }) => {
          void send([...(target.files ?? [])]);
          target.value = '';
        }}
      />
      <Box sx={{ color: 'text.secondary' }}>
        或拖到这里。支持 Excel、CSV、JSON 和保存的网页，最大 {uploadLimits.megabytes} MB。
        <br />
        招标公告、审批项目、拟在建项目只需一列标题；企业资质只需企业名称和资质名称。
      </Box>
      {state.refusal && <Alert severity="error">{state.refusal}</Alert>}
    </Box>
  );
}
