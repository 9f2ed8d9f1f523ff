import type { Components, Theme } from '@mui/material/styles';

const small = { defaultProps: { size: 'small' } } as const;
const floating = '0 8px 28px rgba(27, 36, 51, 0.12), 0 0 0 1px rgba(27, 36, 51, 0.06)';
const fieldBorder = '#C9D1DD';
/** A field's label is 12 px once it has floated up. MUI's 10.5 px is too small for Chinese. */
const labelScale = 12 / 14;

export const components: Components<Theme> = {
  MuiCssBaseline: {
    styleOverrides: ({ palette }) => ({
      html: {
        fontSize: 'clamp(20px, 100vw / 96, 40px)',
        scrollPaddingTop: 'var(--frame-top, 0px)',
      },
      body: { fontVariantNumeric: 'tabular-nums' },
      ':focus-visible': { outline: `2px solid ${palette.primary.main}`, outlineOffset: 1 },
      mark: { background: '#FFF0B8', color: 'inherit', borderRadius: 2 },
      '@media (prefers-reduced-motion: reduce)': { '*': { transitionDuration: '0s !important' } },
    }),
  },
  MuiButtonBase: {
    defaultProps: { disableRipple: true },
    styleOverrides: {
      root: ({ theme }) => ({
        '&.Mui-focusVisible': {
          outline: `2px solid ${theme.palette.primary.main}`,
          outlineOffset: 1,
        },
      }),
    },
  },
  MuiButton: {
    defaultProps: { size: 'small', disableElevation: true },
    styleOverrides: {
      root: {
        whiteSpace: 'nowrap',
        minWidth: 0,
        variants: [
          {
            props: { variant: 'outlined', color: 'secondary' },
            style: { '--variant-outlinedBorder': fieldBorder },
          },
        ],
      },
      sizeSmall: {
        fontSize: '0.7rem',
        lineHeight: 1.5,
        minHeight: '1.6rem',
        paddingInline: '0.6rem',
      },
    },
  },
  MuiIconButton: { ...small, styleOverrides: { root: { borderRadius: 6 } } },
  MuiTextField: small,
  MuiFormControl: small,
  MuiAutocomplete: { ...small, styleOverrides: { paper: { boxShadow: floating } } },
  MuiCheckbox: small,
  MuiRadio: small,
  MuiSwitch: small,
  MuiTable: small,
  MuiPagination: { defaultProps: { shape: 'rounded', color: 'primary' } },
  MuiToggleButtonGroup: { defaultProps: { size: 'small', color: 'primary' } },
  MuiToggleButton: {
    styleOverrides: {
      sizeSmall: { fontSize: '0.7rem', lineHeight: 1.5, padding: '0.25rem 0.6rem' },
    },
  },
  MuiChip: { ...small, styleOverrides: { root: { borderRadius: 4 } } },
  MuiLink: { defaultProps: { underline: 'hover' } },
  MuiTypography: { defaultProps: { variantMapping: { subtitle1: 'p', subtitle2: 'p' } } },
  // iOS zooms in on a field whose text is smaller than 16 px.
  MuiInputBase: {
    styleOverrides: { input: { '@media (pointer: coarse)': { fontSize: 'max(16px, 1em)' } } },
  },
  MuiOutlinedInput: {
    styleOverrides: {
      root: { backgroundColor: '#fff' },
      notchedOutline: { borderColor: fieldBorder, '& legend': { fontSize: `${labelScale}em` } },
    },
  },
  MuiInputLabel: {
    styleOverrides: {
      root: {
        variants: [
          {
            props: { variant: 'outlined', shrink: true },
            style: { transform: `translate(14px, -9px) scale(${labelScale})` },
          },
        ],
      },
    },
  },
  MuiPaper: { styleOverrides: { rounded: { borderRadius: 8 } } },
  MuiAlert: { styleOverrides: { action: { alignItems: 'center', paddingTop: 0 } } },
  MuiCard: { defaultProps: { variant: 'outlined' } },
  MuiPopover: { styleOverrides: { paper: { boxShadow: floating } } },
  MuiMenuItem: { styleOverrides: { root: { '&.Mui-focusVisible': { outlineOffset: -2 } } } },
  MuiTab: {
    styleOverrides: {
      root: { minHeight: '2.2rem', minWidth: 0, '&.Mui-focusVisible': { outlineOffset: -2 } },
    },
  },
  MuiTabs: { styleOverrides: { root: { minHeight: '2.2rem' } } },
  MuiTableCell: {
    styleOverrides: {
      root: ({ theme }) => ({
        borderColor: theme.palette.divider,
        paddingBlock: theme.spacing(1.25),
      }),
      head: ({ theme }) => ({
        color: theme.palette.text.secondary,
        backgroundColor: '#F8FAFC',
        whiteSpace: 'nowrap',
      }),
    },
  },
  MuiDialog: {
    styleOverrides: {
      paper: ({ theme }) => ({
        borderRadius: 12,
        [theme.breakpoints.down('sm')]: {
          '&:not(.MuiDialog-paperFullScreen)': {
            margin: 12,
            width: '100%',
            maxHeight: 'calc(100% - 24px)',
          },
        },
      }),
      paperFullScreen: { borderRadius: 0 },
    },
  },
  MuiDialogActions: { styleOverrides: { root: { padding: '0.6rem 1.2rem 1rem' } } },
  MuiTooltip: { styleOverrides: { tooltip: { fontSize: '0.6rem', backgroundColor: '#1B2433' } } },
};
