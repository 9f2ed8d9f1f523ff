import { useTheme } from '@mui/material/styles';

const signs = {
  empty: 'M64.5 50a4.5 4.5 0 1 0-9 0 4.5 4.5 0 0 0 9 0Zm-1.2 3.3L67 57',
  error: 'M61 44.5v8m0 4.5v.1',
  locked: 'M55.5 50h11v7.5h-11Zm2.5 0v-2.5a3 3 0 0 1 6 0V50',
};

/** A sheet of paper with a sign on it, in the theme's colour. */
export function StatePicture({ kind, width }: { kind: keyof typeof signs; width: number }) {
  const { palette } = useTheme();
  const tint = { empty: palette.primary.light, error: palette.error.main, locked: '#C98A1B' }[kind];
  return (
    <svg
      width={width}
      viewBox="0 0 88 72"
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden
    >
      <circle cx="44" cy="36" r="35" fill={palette.action.selected} />
      <rect x="25" y="12" width="36" height="46" rx="4" fill="#fff" stroke="#C9D1DD" />
      <path d="M32 23h22M32 31h22M32 39h12" stroke="#DCE3EC" strokeWidth="3" />
      <circle cx="61" cy="51" r="13" fill={tint} stroke="#fff" strokeWidth="2" />
      <path d={signs[kind]} stroke="#fff" strokeWidth="2" />
    </svg>
  );
}
