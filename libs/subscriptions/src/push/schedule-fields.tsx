import Box from '@mui/material/Box';
import FormControlLabel from '@mui/material/FormControlLabel';
import MenuItem from '@mui/material/MenuItem';
import Radio from '@mui/material/Radio';
import RadioGroup from '@mui/material/RadioGroup';
import TextField from '@mui/material/TextField';
import { describeHours } from './describe-plan';

const allHours = Array.from({ length: 24 }, (_, hour) => hour);
const usualHours = [8, 16];

export function ScheduleFields({
  hours,
  onChange,
}: {
  hours: number[];
  onChange: (hours: number[]) => void;
}) {
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', rowGap: 1, mt: 1 }}>
      <RadioGroup
        row
        aria-label="发送时间"
        value={hours.length > 0 ? 'digest' : 'atOnce'}
        onChange={(_event, value) => onChange(value === 'digest' ? usualHours : [])}
      >
        <FormControlLabel value="atOnce" label="即时发送" control={<Radio />} />
        <FormControlLabel value="digest" label="定时汇总" control={<Radio />} />
      </RadioGroup>
      {hours.length > 0 && (
        <TextField
          select
          label="每天（北京时间）"
          value={hours}
          onChange={({ target }) => onChange([target.value].flat().map(Number))}
          slotProps={{ select: { multiple: true, renderValue: () => describeHours(hours) } }}
          sx={{ width: '11rem' }}
        >
          {allHours.map((hour) => (
            <MenuItem key={hour} value={hour}>
              {hour}:00
            </MenuItem>
          ))}
        </TextField>
      )}
    </Box>
  );
}
