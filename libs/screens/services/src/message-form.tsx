import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import TextField from '@mui/material/TextField';
import { failureMessage } from '@tw/api';
import { Inline } from '@tw/ui';
import { useState } from 'react';
import { AttachmentPicker, useAttachments } from './attachment-picker';

/** A button that sends the message and changes the request's status with it. */
export interface Move<Status> {
  status: Status;
  label: string;
  danger?: boolean;
}

interface Props<Status> {
  moves?: Move<Status>[];
  onSend: (message: { text: string; attachmentIds: number[]; status?: Status }) => Promise<unknown>;
}

/** A refusal keeps what was typed and attached. */
export function MessageForm<Status = never>({ moves = [], onSend }: Props<Status>) {
  const [text, setText] = useState('');
  const [state, setState] = useState<{ busy?: true; refusal?: string }>({});
  const attachments = useAttachments();
  const disabled = state.busy ?? attachments.busy;

  async function send(status?: Status) {
    setState({ busy: true });
    try {
      await onSend({ text, attachmentIds: attachments.ids, status });
      setText('');
      attachments.clear();
      setState({});
    } catch (error) {
      setState({ refusal: failureMessage(error) });
    }
  }

  return (
    <Box sx={{ display: 'grid', gap: 1.5 }}>
      <TextField
        label="留言"
        multiline
        minRows={3}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <AttachmentPicker attachments={attachments} />
      {state.refusal && <Alert severity="error">{state.refusal}</Alert>}
      <Inline>
        <Button
          variant={moves.length > 0 ? 'outlined' : 'contained'}
          disabled={disabled}
          onClick={() => send()}
        >
          发送留言
        </Button>
        {moves.map(({ status, label, danger }) => (
          <Button
            key={label}
            variant={danger ? 'text' : 'contained'}
            color={danger ? 'error' : 'primary'}
            disabled={disabled}
            onClick={() => send(status)}
            sx={{ ml: danger ? 'auto' : 0 }}
          >
            {label}
          </Button>
        ))}
      </Inline>
    </Box>
  );
}
