/** A row of the sidebar: an entry or a group's heading. */
export const rowStyle = {
  display: 'flex',
  justifyContent: 'flex-start',
  gap: 1.25,
  width: '100%',
  height: '1.9rem',
  mb: 0.25,
  px: '0.55rem',
  borderRadius: 1,
  font: 'inherit',
  textAlign: 'left',
  '& > svg': { color: 'text.secondary' },
  '&:hover': { bgcolor: 'action.hover' },
  '&.Mui-focusVisible': { outlineOffset: -2 },
  '&[aria-current]': {
    color: 'primary.main',
    bgcolor: 'action.selected',
    fontWeight: 600,
    '& > svg': { color: 'inherit' },
  },
};
