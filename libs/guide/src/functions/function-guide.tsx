import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import ButtonBase from '@mui/material/ButtonBase';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import Typography from '@mui/material/Typography';
import { Inline, NeededLevel, useSite } from '@tw/ui';
import { Link } from 'react-router';
import { tasks } from './tasks';

export default function FunctionGuide({ onClose }: { onClose: () => void }) {
  const { pages } = useSite();
  const offered = tasks.flatMap((task) =>
    pages.filter(({ path }) => path === task.path).map(({ title }) => ({ ...task, title })),
  );
  return (
    <Dialog open onClose={onClose} maxWidth="md" fullWidth>
      <DialogTitle>功能指引</DialogTitle>
      <DialogContent>
        <Box
          sx={{
            display: 'grid',
            gridTemplateColumns: 'repeat(auto-fill, minmax(12rem, 1fr))',
            gap: 1.5,
            py: 0.5,
          }}
        >
          {offered.map(({ path, aim, title, text }) => (
            <ButtonBase
              key={path}
              component={Link}
              to={path}
              onClick={onClose}
              sx={{
                display: 'block',
                px: 2,
                py: 1.25,
                border: 1,
                borderColor: 'divider',
                borderRadius: 1,
                '&:hover': { borderColor: 'primary.light' },
              }}
            >
              <Typography variant="caption" sx={{ color: 'primary.main', fontWeight: 600 }}>
                {aim}
              </Typography>
              <Inline sx={{ justifyContent: 'space-between' }}>
                <Typography variant="subtitle1">{title}</Typography>
                <NeededLevel path={path} />
              </Inline>
              <Typography sx={{ mt: 0.5, color: 'text.secondary' }}>{text}</Typography>
            </ButtonBase>
          ))}
        </Box>
        <Typography sx={{ mt: 1.5, color: 'text.secondary' }}>
          打开的页面会留在顶部的标签页里，切换时保留筛选条件和滚动位置。右键标签可以刷新，中键可以关闭。
        </Typography>
      </DialogContent>
      <DialogActions>
        <Button variant="contained" onClick={onClose}>
          知道了
        </Button>
      </DialogActions>
    </Dialog>
  );
}
