import { paths } from '@tw/contract';
import { ButtonLink, useHasPage, type SlotProps } from '@tw/ui';
import { useMatch } from 'react-router';

const profile = paths.organisation;

export default function ProfileLink({ name }: SlotProps['organisationActions']) {
  const offered = useHasPage(profile);
  const isThere = useMatch(profile);
  if (!offered || isThere) return null;

  return (
    <ButtonLink to={`${profile}?${new URLSearchParams({ name })}`} aria-label={`分析${name}`}>
      分析
    </ButtonLink>
  );
}
