import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import type { MenuEntry } from '@tw/contract';
import { useState, type MouseEvent, type ReactNode } from 'react';
import { EntryLabel } from './entry-label';
import { useEntryLink } from './use-entry-link';

interface Props {
  entries: MenuEntry[];
  place: string;
  /** Opens to the right of the button, and not below it. */
  beside?: boolean;
  button: (props: {
    'aria-haspopup': 'menu';
    onClick: (event: MouseEvent<HTMLElement>) => void;
  }) => ReactNode;
}

export function EntryDropdown({ entries, place, beside, button }: Props) {
  const linkTo = useEntryLink(place);
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const close = () => setAnchor(null);
  return (
    <>
      {button({ 'aria-haspopup': 'menu', onClick: (event) => setAnchor(event.currentTarget) })}
      <Menu
        open={anchor !== null}
        anchorEl={anchor}
        onClose={close}
        anchorOrigin={
          beside
            ? { vertical: 'top', horizontal: 'right' }
            : { vertical: 'bottom', horizontal: 'left' }
        }
      >
        {entries.map((entry) => (
          <MenuItem key={entry.id} {...linkTo(entry, close)} sx={{ minWidth: '8rem' }}>
            <EntryLabel entry={entry} />
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}
