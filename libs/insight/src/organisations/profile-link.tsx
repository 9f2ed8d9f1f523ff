import Button from '@mui/material/Button';
import { useHasPage, type SlotProps } from '@tw/ui';
import { Link, useMatch } from 'react-router';
import { organisationPaths } from './paths';

const { profile } = organisationPaths;

export default function ProfileLink({ name }: SlotProps['organisationActions']) {
  const offered = useHasPage(profile);
  const isThere = useMatch(profile);
  if (!offered || isThere) return null;

  return (
    <Button
      component={Link}
      to={`${profile}?${new URLSearchParams({ name })}`}
      aria-label={`分析${name}`}
    >
      分析
    </Button>
  );
}
