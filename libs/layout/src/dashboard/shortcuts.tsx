import { paths } from '@tw/contract';
import ApartmentOutlined from '@mui/icons-material/ApartmentOutlined';
import FactCheckOutlined from '@mui/icons-material/FactCheckOutlined';
import ManageSearchOutlined from '@mui/icons-material/ManageSearchOutlined';
import RssFeedOutlined from '@mui/icons-material/RssFeedOutlined';
import StarBorderOutlined from '@mui/icons-material/StarBorderOutlined';
import TrackChangesOutlined from '@mui/icons-material/TrackChangesOutlined';
import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import { alpha } from '@mui/material/styles';
import { useEntries } from '@tw/ui';
import { EntryLabel } from '../menu/entry-label';
import { useEntryLink } from '../menu/use-entry-link';

const shortcuts = [
  { path: paths.noticeSearch, Icon: ManageSearchOutlined, colour: '#1F6FD6' },
  { path: paths.biddingSubscriptions, Icon: RssFeedOutlined, colour: '#C2620A' },
  { path: paths.rivalSubscriptions, Icon: TrackChangesOutlined, colour: '#C23B4B' },
  { path: paths.approvalSearch, Icon: FactCheckOutlined, colour: '#0E8570' },
  { path: paths.proposedSearch, Icon: ApartmentOutlined, colour: '#6959CD' },
  { path: paths.history, Icon: StarBorderOutlined, colour: '#A87906' },
];

export function Shortcuts() {
  const entriesAt = useEntries();
  const linkTo = useEntryLink('数据看板');
  return (
    <Box
      component="nav"
      aria-label="快捷入口"
      sx={{
        display: 'grid',
        gridTemplateColumns: {
          xs: 'repeat(2, minmax(0, 1fr))',
          sm: 'repeat(3, 1fr)',
          lg: 'repeat(6, 1fr)',
        },
        gap: { xs: 1, md: 1.5 },
      }}
    >
      {shortcuts.flatMap(({ path, Icon, colour }) =>
        entriesAt([path]).map((entry) => (
          <ButtonBase
            key={path}
            {...linkTo(entry)}
            sx={{
              gap: { xs: 0.75, sm: 1 },
              p: { xs: 1, sm: 1.25 },
              border: 1,
              borderColor: 'divider',
              borderRadius: '8px',
              bgcolor: 'background.paper',
              fontWeight: 500,
              whiteSpace: 'nowrap',
              '&:hover': { borderColor: 'primary.light' },
            }}
          >
            <Icon
              sx={{
                p: 0.75,
                borderRadius: 1,
                fontSize: { xs: '1.4rem', sm: '1.6rem' },
                color: colour,
                bgcolor: alpha(colour, 0.1),
              }}
            />
            <EntryLabel entry={entry} />
          </ButtonBase>
        )),
      )}
    </Box>
  );
}
