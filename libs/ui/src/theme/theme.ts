import { zhCN } from '@mui/material/locale';
import { createTheme, darken, lighten } from '@mui/material/styles';
import { components } from './components';
import { readable } from './readable';

/** One rem is 20 px up to a window of 1920 px, and grows with a wider one. */
const rem = (px: number) => `${px / 20}rem`;

const heading = (px: number) => ({ fontSize: rem(px), fontWeight: 600, lineHeight: 1.4 });

export function workbenchTheme(colour: string) {
  const main = readable(colour);
  return createTheme(
    {
      palette: {
        primary: { main, light: colour, dark: darken(main, 0.18), contrastText: '#fff' },
        secondary: { main: '#475569' },
        success: { main: '#15703B' },
        warning: { main: '#A84B08' },
        error: { main: '#C22626' },
        info: { main: '#1D63B8' },
        text: { primary: '#1B2433', secondary: '#566174', disabled: '#8B95A5' },
        background: { default: '#F4F6F9', paper: '#fff' },
        divider: '#E3E8EF',
        action: {
          hover: 'rgba(27, 36, 51, 0.04)',
          selected: lighten(colour, 0.89),
          active: '#566174',
        },
      },
      shape: { borderRadius: 6 },
      spacing: (steps: number) => rem(8 * steps),
      typography: {
        htmlFontSize: 20,
        fontFamily:
          'system-ui, -apple-system, "Segoe UI", "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif',
        allVariants: { letterSpacing: 0 },
        h1: heading(20),
        h2: heading(16),
        h3: heading(15),
        h4: heading(24),
        h5: heading(20),
        h6: heading(16),
        subtitle1: heading(15),
        subtitle2: heading(14),
        body1: { fontSize: rem(14), lineHeight: 1.6 },
        body2: { fontSize: rem(14), lineHeight: 1.5 },
        caption: { fontSize: rem(12), lineHeight: 1.5 },
        button: { fontSize: rem(14), fontWeight: 500, textTransform: 'none' },
      },
      components,
    },
    zhCN,
  );
}
