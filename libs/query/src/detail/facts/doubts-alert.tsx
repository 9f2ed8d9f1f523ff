import Alert from '@mui/material/Alert';
import AlertTitle from '@mui/material/AlertTitle';
import Box from '@mui/material/Box';
import { DoubtReadings } from '@tw/notice-screens';
import { grouped, labelAt, nameLots, type Doubt } from '@tw/vocabulary';

const priceLabels: Partial<Record<Doubt['field'], string>> = {
  awards: '中标价',
  candidates: '候选人报价',
};

/** Every doubtful fact with its readings, and once for the lots that share it. */
export function DoubtsAlert({ doubts }: { doubts: Doubt[] }) {
  if (doubts.length === 0) return null;
  const alike = grouped(doubts, (doubt) => JSON.stringify({ ...doubt, lot: null }));
  return (
    <Alert severity="warning" role="note">
      <AlertTitle>以下信息待核，请以招标文件为准或向招标人确认</AlertTitle>
      <Box sx={{ display: 'grid', gap: 0.5 }}>
        {[...alike].map(([key, same]) => (
          <div key={key}>
            {nameLots(same.flatMap(({ lot }) => lot ?? []))}{' '}
            {priceLabels[same[0].field] ?? labelAt(same[0].field)}：
            <DoubtReadings doubt={same[0]} />
          </div>
        ))}
      </Box>
    </Alert>
  );
}
