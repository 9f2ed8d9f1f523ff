import Chip from '@mui/material/Chip';

const tones = {
  good: { color: '#17663A', bgcolor: '#E4F5EA' },
  waiting: { color: '#8A4B00', bgcolor: '#FFF1DB' },
  bad: { color: '#B3261E', bgcolor: '#FDEAE8' },
  plain: { color: '#4B5565', bgcolor: '#EEF1F5' },
};

export type Tone = keyof typeof tones;

export function StatusChip({ label, tone = 'plain' }: { label: string; tone?: Tone }) {
  return <Chip label={label} sx={tones[tone]} />;
}
