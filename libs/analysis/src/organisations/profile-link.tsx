import Link from '@mui/material/Link';
import { useHasPage, type SlotProps } from '@tw/ui';
import { Link as RouterLink, useMatch } from 'react-router';
import { organisationPaths } from './paths';

const { profile } = organisationPaths;

export default function ProfileLink({ name }: SlotProps['organisationActions']) {
  const offered = useHasPage(profile);
  const isThere = useMatch(profile);
  if (!offered || isThere) return null;

  return (
    <Link
      component={RouterLink}
      to={`${profile}?${new URLSearchParams({ name })}`}
      aria-label={`分析${name}`}
      underline="hover"
      sx={{ px: 0.75, whiteSpace: 'nowrap', verticalAlign: 'middle' }}
    >
      分析
    </Link>
  );
}
