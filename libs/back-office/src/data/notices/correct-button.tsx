import Button from '@mui/material/Button';
import { useSend } from '@tw/api';
import { getCuratedNotice, type CuratedNotice } from '@tw/contract-curation';
import { useState } from 'react';
import { CorrectionDialog } from './correction-dialog';

/** Opens at `lot`, where the notice has it. */
export function CorrectButton({ id, lot: wanted }: { id: number; lot?: string | null }) {
  const send = useSend();
  const [opened, setOpened] = useState<{ notice: CuratedNotice; lot: string | null }>();
  const show = (notice: CuratedNotice) =>
    setOpened({ notice, lot: notice.facts.lots.find(({ name }) => name === wanted)?.name ?? null });
  // A failure is shown as a toast by the error middleware.
  const open = () => send(getCuratedNotice, { id }).then(show, () => undefined);
  return (
    <>
      <Button onClick={open}>更正</Button>
      {opened && (
        <CorrectionDialog
          key={String(opened.lot)}
          {...opened}
          onLot={(lot) => setOpened({ ...opened, lot })}
          onClose={() => setOpened(undefined)}
        />
      )}
    </>
  );
}
