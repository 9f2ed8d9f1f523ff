import Button, { type ButtonProps } from '@mui/material/Button';
import { Link } from 'react-router';

/** A button that leads to a page of the workbench. */
export const ButtonLink = (props: ButtonProps<typeof Link>) => (
  <Button component={Link} {...props} />
);
