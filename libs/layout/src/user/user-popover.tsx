import Box from '@mui/material/Box';
import Chip from '@mui/material/Chip';
import ListItemButton from '@mui/material/ListItemButton';
import Typography from '@mui/material/Typography';
import {
  CompanyName,
  displayName,
  formatDay,
  Inline,
  LevelBadge,
  PopoverDialog,
  Slot,
  useBrand,
  UserAvatar,
  useSite,
  useViewer,
} from '@tw/ui';
import { Link } from 'react-router';

const block = { p: 0.75, borderTop: 1, borderColor: 'divider' };
const row = { borderRadius: 1, py: 0.75, px: 1.25 };

interface Props {
  anchor: HTMLElement;
  onClose: () => void;
  onLogout: () => void;
}

export default function UserPopover({ anchor, onClose, onLogout }: Props) {
  const { user, level } = useViewer();
  const { pages } = useSite();
  const links = useBrand().userMenu.flatMap(
    (path) => pages.find((page) => page.path === path) ?? [],
  );
  const staff = user.isBxkc === 2;
  const accountKind = user.accountType === '10' ? '主账号' : '子账号';

  return (
    <PopoverDialog
      label="账号菜单"
      edge="right"
      sx={{ width: '14rem' }}
      anchor={anchor}
      onClose={onClose}
    >
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.25, p: 2 }}>
        <UserAvatar size="2rem" />
        <Typography noWrap variant="subtitle1">
          {displayName(user)}
        </Typography>
        <Chip variant="outlined" label={staff ? '员工' : accountKind} sx={{ ml: 'auto' }} />
      </Box>
      {!staff && (
        <>
          <Box sx={{ mx: 2, mb: 1.5, color: 'text.secondary', ':empty': { display: 'none' } }}>
            <CompanyName />
          </Box>
          <Inline
            sx={{
              justifyContent: 'space-between',
              mx: 2,
              mb: 1.5,
              p: 1.25,
              borderRadius: 1,
              bgcolor: 'background.default',
            }}
          >
            <LevelBadge name={level.name} rank={level.rank} />
            <Typography variant="caption" sx={{ color: 'text.secondary' }}>
              {level.endTime === null ? '尚未开通会员' : `${formatDay(level.endTime)} 到期`}
            </Typography>
            {user.isBxkc === 1 && <Slot name="userPopover" props={{ onClose }} />}
          </Inline>
          <Box sx={block}>
            {links.map(({ path, title }) => (
              <ListItemButton key={path} component={Link} to={path} onClick={onClose} sx={row}>
                {title}
              </ListItemButton>
            ))}
          </Box>
        </>
      )}
      <Box sx={block}>
        <ListItemButton onClick={onLogout} sx={row}>
          退出登录
        </ListItemButton>
      </Box>
    </PopoverDialog>
  );
}
