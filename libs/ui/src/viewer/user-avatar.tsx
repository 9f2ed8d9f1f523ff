import Person from '@mui/icons-material/Person';
import Avatar from '@mui/material/Avatar';
import { useBrand } from '../brand/use-brand';
import { useViewer } from './use-viewer';

/** The server keeps a path relative to the site; an imported account may have a whole URL. */
const addressOf = (path: string) => new URL(path, location.origin).href;

export function UserAvatar({ size }: { size: string }) {
  const { avatarPath, nickName } = useViewer().user;
  const [initial] = nickName ?? '';
  return (
    <Avatar
      aria-hidden
      alt=""
      src={avatarPath ? addressOf(avatarPath) : undefined}
      sx={{
        width: size,
        height: size,
        fontSize: `calc(${size} * 0.45)`,
        bgcolor: useBrand().colours.deep,
      }}
    >
      {initial ?? <Person sx={{ fontSize: '1.5em' }} />}
    </Avatar>
  );
}
