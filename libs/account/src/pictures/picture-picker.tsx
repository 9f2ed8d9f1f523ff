import Avatar from '@mui/material/Avatar';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { toast } from '@tw/api';
import { maxPictureBytes } from '@tw/contract';
import { useRef, type ReactNode } from 'react';

interface Props {
  /** 头像 or 企业标志 */
  noun: string;
  path: string | null;
  shape: 'circular' | 'rounded';
  placeholder?: ReactNode;
  busy: boolean;
  onPick: (file: File) => unknown;
}

const sizeLimit = `不超过 ${maxPictureBytes / 2 ** 20} MB`;

export function PicturePicker({ noun, path, shape, placeholder, busy, onPick }: Props) {
  const input = useRef<HTMLInputElement>(null);

  function take(picker: HTMLInputElement) {
    const file = picker.files?.[0];
    // Emptied, so that choosing the same file again counts as a change.
    picker.value = '';
    if (file && file.size > maxPictureBytes) toast.error(`图片应${sizeLimit}`);
    else if (file) onPick(file);
  }

  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 2 }}>
      <Avatar
        src={path ?? undefined}
        alt={noun}
        variant={shape}
        sx={{ width: '3rem', height: '3rem' }}
      >
        {placeholder}
      </Avatar>
      <div>
        <Button variant="outlined" loading={busy} onClick={() => input.current?.click()}>
          {path ? '更换' : '上传'}
          {noun}
        </Button>
        <Box sx={{ mt: 0.5, fontSize: '0.65rem', color: 'text.secondary' }}>
          PNG、JPG 或 WebP，{sizeLimit}
        </Box>
      </div>
      <input
        ref={input}
        hidden
        type="file"
        accept="image/png,image/jpeg,image/webp"
        onChange={(event) => take(event.target)}
      />
    </Box>
  );
}
