import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import { failureMessage, toast } from '@tw/api';
import type { Seen } from '@tw/contract';
import {
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import { FormFields, type Field } from './form-fields';

export interface FormProps<Values> {
  title: string;
  /** What will happen, above the fields. */
  children?: ReactNode;
  initial: Values;
  /** The stored record that the form edits, in its call's field names. */
  record?: Seen;
  /** A function, where the fields depend on what has been entered. */
  fields?: Field<NoInfer<Values>>[] | ((values: NoInfer<Values>) => Field<NoInfer<Values>>[]);
  submitLabel?: string;
  /** The toast on success. */
  done?: string;
  danger?: boolean;
  wide?: boolean;
  /** `seen` is `record` as it was when the dialog opened. */
  onSubmit: (values: NoInfer<Values>, seen: Seen) => Promise<unknown>;
}

/** Closes when `onSubmit` succeeds. A refusal shows in the dialog, which keeps what was typed. */
export function FormDialog<Values>(props: FormProps<Values> & { onClose: () => void }) {
  const { title, children, initial, fields = [], danger, wide, onSubmit, onClose } = props;
  const { submitLabel = '确定', done = '已完成' } = props;
  const [values, setValues] = useState(initial);
  const [seen] = useState(props.record ?? null);
  const [state, setState] = useState<{ busy?: true; refusal?: string }>({});
  const shown = Array.isArray(fields) ? fields : fields(values);

  // A conflict loads the list behind again, which may take this dialog away with its row.
  const dismissed = useRef(false);
  const outlive = useEffectEvent(() => {
    if (state.refusal && !dismissed.current) toast.error(state.refusal);
  });
  useEffect(() => () => outlive(), []);

  function dismiss() {
    dismissed.current = true;
    onClose();
  }

  async function submit(event: SyntheticEvent) {
    event.preventDefault();
    event.stopPropagation();
    if (state.busy) return;
    setState({ busy: true });
    try {
      await onSubmit(values, seen);
      toast.success(done);
      onClose();
    } catch (error) {
      setState({ refusal: failureMessage(error) });
    }
  }

  return (
    <Dialog
      open
      fullWidth
      maxWidth={wide ? 'md' : 'xs'}
      // A stray click outside must not throw away what was typed.
      onClose={(_, reason) => (reason === 'escapeKeyDown' || values === initial) && dismiss()}
    >
      <Box
        component="form"
        onSubmit={submit}
        sx={{ display: 'flex', flexDirection: 'column', minHeight: 0 }}
      >
        <DialogTitle sx={{ pb: 0.5, overflowWrap: 'anywhere' }}>{title}</DialogTitle>
        <DialogContent sx={{ display: 'grid', gap: 2.5, '&&': { pt: 1.5 } }}>
          {children && <Box sx={{ overflowWrap: 'anywhere' }}>{children}</Box>}
          {shown.length > 0 && <FormFields fields={shown} values={values} onChange={setValues} />}
        </DialogContent>
        {state.refusal && (
          <Alert severity="error" sx={{ mx: 3 }}>
            {state.refusal}
          </Alert>
        )}
        <DialogActions>
          <Button variant="outlined" color="secondary" onClick={dismiss}>
            取消
          </Button>
          <Button
            type="submit"
            variant="contained"
            color={danger ? 'error' : 'primary'}
            loading={state.busy}
          >
            {submitLabel}
          </Button>
        </DialogActions>
      </Box>
    </Dialog>
  );
}
