import Box from '@mui/material/Box';

const farBlocks =
  'M0 300V215h50v-40h55v60h40v-85h62v70h48v-35h60v55h45v-110h58v95h52v-50h55v45h60v-75h64v80h46v-40h55v45h50v70z';
const nearBlocks = 'M30 300V235h90v65zM150 300V190h84v110zM262 300V250h110v50zM690 300V215h86v85z';
const frame =
  'M420 300V170h140v130M420 202h140M420 234h140M420 266h140M455 300V156M490 300V156M525 300V156';
const crane =
  'M612 300V60h16v240M612 280l16-20-16-20 16-20-16-20 16-20-16-20 16-20-16-20 16-20-16-20M430 60h270v12H430zM612 60l8-40 8 40M620 20L470 60M620 20l72 40M672 72v16h24V72';

/** A building site along the foot of the banner. */
export function Skyline({ accent }: { accent: string }) {
  return (
    <Box
      component="svg"
      viewBox="0 0 800 300"
      aria-hidden
      sx={{
        position: 'absolute',
        right: 0,
        bottom: 0,
        width: { xs: '62%', md: '100%' },
        opacity: { xs: 0.4, md: 1 },
      }}
    >
      <path d={farBlocks} fill="#fff" opacity="0.05" />
      <path d={nearBlocks} fill="#fff" opacity="0.09" />
      <g fill="none" strokeWidth="1.5" strokeLinejoin="round">
        <path d={frame} stroke="#fff" opacity="0.3" />
        <path d={crane} stroke="#fff" opacity="0.5" />
        <path d="M490 72v34l-24 18h48l-24-18" stroke={accent} />
      </g>
      <path d="M452 124h76v7h-76z" fill={accent} />
    </Box>
  );
}
