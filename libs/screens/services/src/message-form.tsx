import Button from '@mui/material/Button';
import type { Action } from '@tw/api';
import { Form, TextInput, useForm } from '@tw/ui/forms';
import { AttachmentPicker, useAttachments } from './attachment-picker';

/** A button that sends the message and changes the request's status with it. */
export interface Move<Status> {
  status: Status;
  label: string;
  danger?: boolean;
}

interface Props<Status> {
  moves?: Move<Status>[];
  id: number;
  action: Action<
    { id: number; text: string; attachmentIds: number[]; status?: NoInfer<Status> },
    unknown
  >;
}

export function MessageForm<Status = never>({ id, moves = [], action }: Props<Status>) {
  const attachments = useAttachments();
  const form = useForm({
    action,
    initial: { text: '', status: undefined as Status | undefined },
    toInput: (message) => ({ ...message, id, attachmentIds: attachments.ids }),
    stays: true,
    onDone: attachments.clear,
  });
  const disabled = form.busy || attachments.busy;

  const buttons = [{ label: '发送留言' } as Partial<Move<Status>>, ...moves].map(
    ({ status, label, danger }) => (
      <Button
        key={label}
        variant={danger ? 'text' : status || moves.length === 0 ? 'contained' : 'outlined'}
        color={danger ? 'error' : 'primary'}
        disabled={disabled}
        onClick={(event) => form.submit(event, { status })}
        sx={{ ml: danger ? 'auto' : 0 }}
      >
        {label}
      </Button>
    ),
  );

  return (
    <Form form={form} ignoresEnter actions={buttons}>
      <TextInput label="留言" multiline minRows={3} {...form.bind('text')} />
      <AttachmentPicker attachments={attachments} />
    </Form>
  );
}
