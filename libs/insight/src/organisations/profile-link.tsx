import Button from '@mui/material/Button';
import { paths } from '@tw/contract';
import { useHasPage, type SlotProps } from '@tw/ui';
import { Link, useMatch } from 'react-router';

const profile = paths.organisation;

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
