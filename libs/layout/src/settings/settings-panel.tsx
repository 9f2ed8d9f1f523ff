import Check from '@mui/icons-material/Check';
import Close from '@mui/icons-material/Close';
import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import Drawer from '@mui/material/Drawer';
import FormControlLabel from '@mui/material/FormControlLabel';
import IconButton from '@mui/material/IconButton';
import Switch from '@mui/material/Switch';
import Typography from '@mui/material/Typography';
import { themeColours, useThemeColour } from '@tw/ui';
import type { Settings } from './use-settings';

const switches: [keyof Settings, string][] = [
  ['tagsView', '显示标签页'],
  ['fixedHeader', '固定顶栏'],
  ['sidebarLogo', '显示 Logo'],
  ['uniqueOpened', '菜单只展开一组'],
];

interface Props {
  settings: Settings;
  onChange: (changes: Partial<Settings>) => void;
  onClose: () => void;
}

export default function SettingsPanel({ settings, onChange, onClose }: Props) {
  const [colour, setColour] = useThemeColour();
  return (
    <Drawer
      open
      anchor="right"
      onClose={onClose}
      slotProps={{
        backdrop: { invisible: true },
        paper: {
          role: 'dialog',
          'aria-label': '系统布局设置',
          sx: { width: '15rem', p: 2.5, gap: 1.5 },
        },
      }}
    >
      <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between' }}>
        <Typography variant="h2">系统布局设置</Typography>
        <IconButton aria-label="关闭" onClick={onClose}>
          <Close fontSize="small" />
        </IconButton>
      </Box>
      <Typography>主题颜色</Typography>
      <Box
        role="group"
        aria-label="主题颜色"
        sx={{ display: 'grid', gridTemplateColumns: 'repeat(8, 1fr)', gap: 0.75, mb: 1 }}
      >
        {themeColours.map(({ name, value }) => (
          <ButtonBase
            key={value}
            aria-label={name}
            aria-pressed={value === colour}
            onClick={() => setColour(value)}
            sx={{ aspectRatio: '1', borderRadius: 1, bgcolor: value, color: '#fff' }}
          >
            {value === colour && <Check fontSize="small" />}
          </ButtonBase>
        ))}
      </Box>
      {switches.map(([name, label]) => (
        <FormControlLabel
          key={name}
          label={label}
          labelPlacement="start"
          control={
            <Switch
              checked={settings[name]}
              onChange={(_, checked) => onChange({ [name]: checked })}
            />
          }
          sx={{ m: 0, py: 0.5, justifyContent: 'space-between' }}
        />
      ))}
    </Drawer>
  );
}
