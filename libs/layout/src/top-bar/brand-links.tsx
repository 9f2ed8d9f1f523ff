import ExpandMore from '@mui/icons-material/ExpandMore';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { useBrand, useEntries } from '@tw/ui';
import { EntryDropdown } from '../menu/entry-dropdown';
import { useEntryLink } from '../menu/use-entry-link';

const place = '顶栏';
const plain = {
  color: 'inherit',
  sx: { flex: 'none', px: 1.25, fontWeight: 400, '& .MuiButton-endIcon': { ml: 0.25 } },
} as const;

export function BrandLinks() {
  const { topBarLinks, linksToPublicSite } = useBrand();
  const entriesAt = useEntries();
  const linkTo = useEntryLink(place);
  if (topBarLinks.length === 0 && !linksToPublicSite) return null;

  return (
    <Box
      component="nav"
      aria-label="常用入口"
      sx={{ display: 'flex', minWidth: 0, p: 0.5, overflowX: 'auto', scrollbarWidth: 'none' }}
    >
      {topBarLinks.map(({ title, ...link }) => {
        const entries = entriesAt('paths' in link ? link.paths : [link.path]);
        if (!entries[0]) return null;
        if ('path' in link) {
          return (
            <Button key={title} {...plain} {...linkTo(entries[0])}>
              {title}
            </Button>
          );
        }
        const button = (props: object) => (
          <Button {...plain} {...props} endIcon={<ExpandMore color="action" />}>
            {title}
          </Button>
        );
        return <EntryDropdown key={title} entries={entries} place={place} button={button} />;
      })}
      {linksToPublicSite && (
        <Button {...plain} href="/" target="_blank">
          官网
        </Button>
      )}
    </Box>
  );
}
