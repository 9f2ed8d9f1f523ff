import Box from '@mui/material/Box';
import { Aside, Panel } from '@tw/ui';

interface Props {
  title: string;
  days: { day: string; value: number }[];
  format: (value: number) => string;
}

/** A bar for each day. One that is below zero, as after a refund, is red. */
export function DailyPanel({ title, days, format }: Props) {
  const most = Math.max(...days.map(({ value }) => Math.abs(value)));
  const describe = ({ day, value }: Props['days'][number]) => `${day} ${format(value)}`;
  const described =
    days
      .filter(({ value }) => value !== 0)
      .map(describe)
      .join('，') || '没有记录';
  const best = Math.max(...days.map(({ value }) => value));
  return (
    <Panel
      title={title}
      actions={<Aside>{most === 0 ? '这段时间没有记录' : `单日最高 ${format(best)}`}</Aside>}
    >
      <Box
        role="img"
        aria-label={`${title}：${described}`}
        sx={{ display: 'flex', alignItems: 'flex-end', height: '4.5rem' }}
      >
        {days.map(({ day, value }) => (
          <Box
            key={day}
            title={describe({ day, value })}
            style={{ height: `${(100 * Math.abs(value)) / (most || 1)}%` }}
            sx={{
              flex: 1,
              minHeight: 2,
              mx: days.length > 31 ? '0.5px' : '1.5px',
              borderRadius: '2px 2px 0 0',
              bgcolor: ['error.main', 'divider', 'primary.light'][Math.sign(value) + 1],
            }}
          />
        ))}
      </Box>
      <Box sx={{ display: 'flex', justifyContent: 'space-between', mt: 0.5 }}>
        <Aside>{days.at(0)?.day}</Aside>
        <Aside>{days.at(-1)?.day}</Aside>
      </Box>
    </Panel>
  );
}
