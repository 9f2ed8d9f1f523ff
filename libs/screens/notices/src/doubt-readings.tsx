import Box from '@mui/material/Box';
import { doubtLabels, formatMoney, termFields, type Doubt } from '@tw/vocabulary';

const formatOf = ({ field }: Doubt) =>
  field.startsWith('deadlines.') ? termFields['deadlines.bids'].format : formatMoney;

/** Why a fact is 待核, and each value that it may have, with the notice's words. */
export const DoubtReadings = ({ doubt }: { doubt: Doubt }) => (
  <>
    {doubtLabels[doubt.reason]}
    <Box component="ul" sx={{ m: 0, pl: 2.5 }}>
      {doubt.readings.map(({ value, words }, at) => (
        <li key={at}>
          <strong>{formatOf(doubt)(value)}</strong>
          {words === null ? '（来源的数据表）' : `，原文“${words}”`}
        </li>
      ))}
    </Box>
  </>
);
