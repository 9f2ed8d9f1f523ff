import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import { toast } from '@tw/api';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { Fields, type FieldList } from './fields';
import { FormFailure } from './form';
import { useFormOf, type Complete, type FormOptions } from './use-form';

export interface DialogOptions<Values, Input, Output> extends FormOptions<Values, Input, Output> {
  title: string;
  /** What will happen, above the fields. */
  children?: ReactNode;
  fields?: FieldList<NoInfer<Values>>;
  /** 确定 by default. The toast is 已保存 after 保存, and otherwise 已完成. */
  submitLabel?: string;
  danger?: boolean;
  wide?: boolean;
}

type Props<Values, Input, Output> = DialogOptions<Values, Input, Output> & { onClose: () => void };

export function DialogOf<Values, Input, Output>(props: Props<Values, Input, Output>) {
  const { title, children, fields, danger, wide, onClose } = props;
  const { submitLabel = '确定', done = submitLabel === '保存' ? '已保存' : '已完成' } = props;
  const form = useFormOf<Values, Input, Output>({
    ...props,
    done,
    onDone(output, values) {
      onClose();
      return props.onDone?.(output, values);
    },
  });

  // A conflict loads the list behind again, which may take this dialog away with its row.
  const dismissed = useRef(false);
  const outlive = useEffectEvent(() => {
    if (form.failure && !dismissed.current) toast.error(form.failure);
  });
  useEffect(() => () => outlive(), []);

  function dismiss() {
    dismissed.current = true;
    onClose();
  }

  return (
    <Dialog
      open
      fullWidth
      maxWidth={wide ? 'md' : 'xs'}
      // A stray click outside must not throw away what was typed.
      onClose={(_, reason) => (reason === 'escapeKeyDown' || !form.isDirty) && dismiss()}
    >
      <Box
        component="form"
        id={form.id}
        onSubmit={form.submit}
        sx={{ display: 'flex', flexDirection: 'column', minHeight: 0 }}
      >
        <DialogTitle sx={{ pb: 0.5, overflowWrap: 'anywhere' }}>{title}</DialogTitle>
        <DialogContent sx={{ display: 'grid', gap: 2, '&&': { pt: 1.5 } }}>
          {children && <Box sx={{ overflowWrap: 'anywhere' }}>{children}</Box>}
          {fields && <Fields form={form} of={fields} />}
        </DialogContent>
        <Box sx={{ mx: 3 }}>
          <FormFailure>{form.failure}</FormFailure>
        </Box>
        <DialogActions>
          <Button variant="outlined" color="secondary" onClick={dismiss}>
            取消
          </Button>
          <Button
            type="submit"
            variant="contained"
            color={danger ? 'error' : 'primary'}
            loading={form.busy}
          >
            {submitLabel}
          </Button>
        </DialogActions>
      </Box>
    </Dialog>
  );
}

/** Closes when its action succeeds. A refusal shows in the dialog, which keeps what was typed. */
export const FormDialog = <Values, Input, Output>(
  props: Props<Values, Input, Output> & Complete<Values, Input>,
) => <DialogOf<Values, Input, Output> {...props} />;
