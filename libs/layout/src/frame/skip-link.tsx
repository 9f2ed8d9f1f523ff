import Button from '@mui/material/Button';

/** The first stop for the keyboard, ahead of the menus. */
export function SkipLink() {
  return (
    <Button
      variant="contained"
      onClick={() => document.querySelector('main')?.focus()}
      sx={{
        position: 'fixed',
        top: 8,
        left: 8,
        zIndex: 'tooltip',
        '&:not(:focus)': { translate: '0 -200%' },
      }}
    >
      跳到正文
    </Button>
  );
}
