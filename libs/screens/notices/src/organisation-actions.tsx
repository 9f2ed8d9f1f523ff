import Box from '@mui/material/Box';
import { Slot, type SlotProps } from '@tw/ui';

const inline = {
  whiteSpace: 'nowrap',
  '& .MuiButton-root': { my: -0.75, px: 0.75, py: 0, fontWeight: 400, verticalAlign: 'baseline' },
};

/** What can be done with an organisation, after its name in a line of text. */
export const OrganisationActions = (props: SlotProps['organisationActions']) => (
  <Box component="span" sx={inline}>
    <Slot name="organisationActions" props={props} />
  </Box>
);
