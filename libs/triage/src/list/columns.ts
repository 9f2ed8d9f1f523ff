export const narrow = '@container (max-width: 599px)';

/** The heading and every row share it. A narrow list puts a row's figures under its title. */
export const columns = {
  display: 'grid',
  gridTemplateColumns: '2rem minmax(0, 1fr) 4.8rem 7.5rem 2.2rem 3.8rem',
  alignItems: 'center',
  columnGap: 1,
  pr: 1.5,
  borderBottom: 1,
  borderColor: 'divider',
  [narrow]: {
    display: 'flex',
    flexWrap: 'wrap',
    position: 'relative',
    columnGap: 1.5,
    py: 1,
    pl: '2rem',
    '& > :first-of-type': { position: 'absolute', left: 0, top: 4 },
  },
};

export const clipped = { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' };
