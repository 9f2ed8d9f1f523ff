/** A list is wide where a row's figures have columns of their own. */
export const wide = '@container (min-width: 760px)';
export const narrow = '@container (max-width: 759.9px)';

export const clipped = {
  minWidth: 0,
  overflow: 'hidden',
  textOverflow: 'ellipsis',
  whiteSpace: 'nowrap',
};
