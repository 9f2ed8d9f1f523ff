import LockOutlined from '@mui/icons-material/LockOutlined';
import OpenInNew from '@mui/icons-material/OpenInNew';
import Box from '@mui/material/Box';
import type { MenuEntry } from '@tw/contract';
import { isExternal, useViewer } from '@tw/ui';

const mark = { fontSize: '0.7rem', color: 'text.disabled' };

/** An entry's title, with its marks: locked, new, or on another site. */
export function EntryLabel({ entry: { title, path, hopUrl, right, isNew } }: { entry: MenuEntry }) {
  const { granted } = useViewer().rights;
  return (
    <Box
      component="span"
      sx={{ display: 'flex', flex: 1, alignItems: 'center', gap: 0.75, minWidth: 0 }}
    >
      <Box component="span" sx={{ mr: 'auto', overflow: 'hidden', textOverflow: 'ellipsis' }}>
        {title}
      </Box>
      {isNew && (
        <Box
          component="span"
          sx={{
            px: 0.5,
            borderRadius: 0.5,
            bgcolor: 'error.main',
            color: '#fff',
            fontSize: '0.55rem',
          }}
        >
          新
        </Box>
      )}
      {right && !granted.includes(right) && <LockOutlined titleAccess="需升级会员" sx={mark} />}
      {(hopUrl || isExternal(path ?? '')) && <OpenInNew titleAccess="在新窗口打开" sx={mark} />}
    </Box>
  );
}
