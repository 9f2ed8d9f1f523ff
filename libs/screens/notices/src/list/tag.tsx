import Box from '@mui/material/Box';
import {
  fitLabelOf,
  fitReasonLabels,
  gateLabels,
  outlookOf,
  type Fit,
  type Outlook,
} from '@tw/vocabulary';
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

/** Only 可投 is green. */
const toneOfOutlook: Record<Outlook, Tone> = {
  biddable: 'decided',
  unchecked: 'calling',
  unknown: 'plain',
  short: 'changed',
  ineligible: 'barred',
};

export function FitTag({ fit }: { fit: Fit }) {
  const toCheck = fit.gates?.unknown.map((gate) => gateLabels[gate]).join('、');
  return (
    <Tag
      tone={toneOfOutlook[outlookOf(fit)]}
      title={fitReasonLabels[fit.reason] + (toCheck ? `；待核：${toCheck}` : '')}
    >
      {fitLabelOf(fit)}
    </Tag>
  );
}
