import Box, { type BoxProps } from '@mui/material/Box';

/** Things side by side, centred on their line, which wrap when they run out of room. */
export function Inline({ sx, ...props }: BoxProps) {
  const line = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 };
  return <Box {...props} sx={[line, ...[sx ?? {}].flat()]} />;
}
