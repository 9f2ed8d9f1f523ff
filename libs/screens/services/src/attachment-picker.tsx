import AttachFile from '@mui/icons-material/AttachFile';
import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import Chip from '@mui/material/Chip';
import { failureMessage, useSend } from '@tw/api';
import {
  attachmentFault,
  attachmentLimits,
  uploadServiceAttachment,
  type ServiceAttachment,
} from '@tw/contract-services';
import { Aside, Inline } from '@tw/ui';
import { useRef, useState } from 'react';
import { fileLabel } from './file-label';

const { perMessage, megabytes, extensions } = attachmentLimits;

/** Files are uploaded as they are chosen. One that is refused does not hold up the others. */
export function useAttachments() {
  const send = useSend();
  const [files, setFiles] = useState<ServiceAttachment[]>([]);
  const [faults, setFaults] = useState<string[]>([]);
  const [busy, setBusy] = useState(false);

  async function add(chosen: File[]) {
    const found: string[] = [];
    let room = perMessage - files.length;
    setBusy(true);
    for (const file of chosen) {
      const fault =
        room > 0 ? attachmentFault(file) : `最多 ${perMessage} 个附件，“${file.name}”未添加`;
      if (fault) {
        found.push(fault);
        continue;
      }
      try {
        const uploaded = await send(uploadServiceAttachment, { file }, { quiet: true });
        setFiles((before) => [...before, uploaded]);
        room--;
      } catch (error) {
        found.push(`“${file.name}”上传失败：${failureMessage(error)}`);
      }
    }
    setFaults(found);
    setBusy(false);
  }

  return {
    files,
    ids: files.map(({ id }) => id),
    faults,
    busy,
    add,
    remove: (removed: number) => setFiles(files.filter(({ id }) => id !== removed)),
    clear() {
      setFiles([]);
      setFaults([]);
    },
  };
}

interface Props {
  attachments: ReturnType<typeof useAttachments>;
  /** What is worth attaching. */
  hint?: string;
}

export function AttachmentPicker({
  attachments: { files, faults, busy, add, remove },
  hint,
}: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <Inline sx={{ minWidth: 0 }}>
      <input
        ref={input}
        hidden
        multiple
        type="file"
        aria-label="附件"
        accept={extensions.map((extension) => `.${extension}`).join()}
        onChange={({ target }) => {
          void add([...(target.files ?? [])]);
          target.value = '';
        }}
      />
      <Button
        variant="outlined"
        color="secondary"
        startIcon={<AttachFile />}
        loading={busy}
        onClick={() => input.current?.click()}
      >
        添加附件
      </Button>
      {files.map((file) => (
        <Chip key={file.id} label={fileLabel(file)} onDelete={() => remove(file.id)} />
      ))}
      <Aside>
        {hint && `${hint}等。`}最多 {perMessage} 个，每个不超过 {megabytes} MB
      </Aside>
      {faults.length > 0 && (
        <Alert
          severity="error"
          sx={{ width: '100%', whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}
        >
          {faults.join('\n')}
        </Alert>
      )}
    </Inline>
  );
}
