import Box from '@mui/material/Box';
import { fitReasonLabels, fitVerdictLabels, type Fit } from '@tw/vocabulary';
import type { ReactNode } from 'react';

const tones = {
  calling: { color: '#1558A8', bgcolor: '#E7F0FC' },
  early: { color: '#6236A8', bgcolor: '#F1EBFB' },
  changed: { color: '#93420A', bgcolor: '#FDF0E1' },
  decided: { color: '#146636', bgcolor: '#E4F4EA' },
  barred: { color: '#A82222', bgcolor: '#FCEBEB' },
  plain: { color: '#4A5568', bgcolor: '#EEF1F5' },
};

export type Tone = keyof typeof tones;

export function Tag({ tone, ...rest }: { tone: Tone; title?: string; children: ReactNode }) {
  return (
    <Box
      component="span"
      sx={{ ...tones[tone], flex: 'none', px: 0.75, borderRadius: '4px', typography: 'caption' }}
      {...rest}
    />
  );
}

const toneOfVerdict = { eligible: 'decided', ineligible: 'barred', unknown: 'plain' } as const;

export const FitTag = ({ fit: { verdict, reason } }: { fit: Fit }) => (
  <Tag tone={toneOfVerdict[verdict]} title={fitReasonLabels[reason]}>
    {fitVerdictLabels[verdict]}
  </Tag>
);
