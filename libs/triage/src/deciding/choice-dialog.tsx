import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { isComposing, PlainDialog } from '@tw/ui';
import type { KeyboardEvent } from 'react';
import { KeyCap } from '../key-cap';

interface Props {
  title: string;
  choices: { label: string; choose: () => void }[];
  onClose: () => void;
}

/** A few choices, the first nine of which have their digits as keys. */
export function ChoiceDialog({ title, choices, onClose }: Props) {
  function onKeyDown(event: KeyboardEvent) {
    const choice = choices[Number(event.key) - 1];
    if (!choice || isComposing(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    choice.choose();
  }
  return (
    <div onKeyDown={onKeyDown}>
      <PlainDialog title={title} maxWidth="xs" closeLabel="取消" onClose={onClose}>
        <Stack>
          {choices.map(({ label, choose }, at) => (
            <Button key={at} aria-label={label} onClick={choose} sx={{ justifyContent: 'start' }}>
              {at < 9 && <KeyCap>{`${at + 1}`}</KeyCap>}
              {label}
            </Button>
          ))}
        </Stack>
      </PlainDialog>
    </div>
  );
}
