import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import { endpoint } from '@tw/api';
import { acceptTerms, type TermsVersion } from '@tw/contract';
import { formatDay } from '@tw/ui';
import { useState } from 'react';
import { TermsText } from './terms-text';

const { useMutation: useAccept } = endpoint(acceptTerms).mutation({ invalidates: ['Terms'] });

/** It can be put off, since a member who declines must still reach their data and close the account. */
export default function TermsDialog({ terms }: { terms: TermsVersion }) {
  const [accept, { isLoading }] = useAccept();
  const [putOff, setPutOff] = useState(false);
  return (
    <Dialog open={!putOff} fullWidth>
      <DialogTitle>服务条款已于 {formatDay(terms.effectiveAt)} 更新</DialogTitle>
      <DialogContent dividers tabIndex={0}>
        <TermsText terms={terms} />
      </DialogContent>
      <DialogActions>
        <Button color="secondary" variant="outlined" onClick={() => setPutOff(true)}>
          稍后再看
        </Button>
        <Button
          variant="contained"
          loading={isLoading}
          onClick={() => accept({ version: terms.version })}
        >
          同意
        </Button>
      </DialogActions>
    </Dialog>
  );
}
