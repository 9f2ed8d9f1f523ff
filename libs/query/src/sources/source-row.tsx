import Box from '@mui/material/Box';
import Chip from '@mui/material/Chip';
import Typography from '@mui/material/Typography';
import type { SourceCoverage } from '@tw/contract-intake';
import { formatDay, formatMinute } from '@tw/ui';
import { formatCount, shortProvince } from '@tw/vocabulary';
import type { ReactNode } from 'react';

const states = {
  current: { label: '自动更新', color: 'success' },
  behind: { label: '更新延迟', color: 'warning' },
  imported: { label: '文件导入', color: 'default' },
} as const;

const describePeriod = (minutes: number) =>
  minutes % 60 === 0 ? `每 ${minutes / 60} 小时` : `每 ${minutes} 分钟`;

function describeDates({ firstPublishedAt: first, lastPublishedAt: last }: SourceCoverage) {
  if (first === null || last === null) return '—';
  return [...new Set([first, last].map(formatDay))].join(' 至 ');
}

function Fact({ name, wide, children }: { name: string; wide?: boolean; children: ReactNode }) {
  return (
    <Box sx={{ gridColumn: wide ? { xs: '1 / -1', md: 'auto' } : 'auto' }}>
      <Typography component="dt" variant="body2" sx={{ color: 'text.secondary' }}>
        {name}
      </Typography>
      <Box component="dd" sx={{ m: 0, fontVariantNumeric: 'tabular-nums', wordBreak: 'keep-all' }}>
        {children}
      </Box>
    </Box>
  );
}

export function SourceRow({ source }: { source: SourceCoverage }) {
  const { host, label, state, everyMinutes, checkedAt } = source;
  return (
    <Box component="li" sx={{ px: 2, py: 1.5, '& + &': { borderTop: 1, borderColor: 'divider' } }}>
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          alignItems: 'center',
          gap: 1,
          overflowWrap: 'anywhere',
        }}
      >
        <Typography variant="h3">{label ?? host ?? '未注明网址的信息'}</Typography>
        <Chip size="small" variant="outlined" {...states[state]} />
        <Box sx={{ color: 'text.secondary' }}>
          {[label && host, everyMinutes && `${describePeriod(everyMinutes)}检查一次`]
            .filter(Boolean)
            .join(' · ')}
        </Box>
      </Box>
      {state === 'behind' && (
        <Box sx={{ mt: 0.5 }}>最近的公告可能尚未收录，请同时查看来源网站。</Box>
      )}
      <Box
        component="dl"
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: '1fr 1fr', md: '5rem 8rem 11rem 1fr' },
          gap: 1,
          mt: 1,
          mb: 0,
        }}
      >
        <Fact name="已收录">{formatCount(source.notices)} 条</Fact>
        <Fact name="最近更新">{checkedAt === null ? '尚未更新' : formatMinute(checkedAt)}</Fact>
        <Fact name="发布日期" wide>
          {describeDates(source)}
        </Fact>
        <Fact name="覆盖省份" wide>
          {source.provinces.map(shortProvince).join('、') || '—'}
        </Fact>
      </Box>
    </Box>
  );
}
