import Box from '@mui/material/Box';
import Chip from '@mui/material/Chip';
import Typography from '@mui/material/Typography';
import type { SourceCoverage } from '@tw/contract-intake';
import { Figures, formatDay, formatMinute, Inline } from '@tw/ui';
import { formatCount, shortProvince } from '@tw/vocabulary';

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

export function SourceRow({ source }: { source: SourceCoverage }) {
  const { host, label, state, everyMinutes, checkedAt } = source;
  return (
    <Box component="li" sx={{ px: 2, py: 1.5, '& + &': { borderTop: 1, borderColor: 'divider' } }}>
      <Inline sx={{ overflowWrap: 'anywhere' }}>
        <Typography variant="h3">{label ?? host ?? '未注明网址的信息'}</Typography>
        <Chip size="small" variant="outlined" {...states[state]} />
        {source.titlesOnly && (
          <Chip size="small" variant="outlined" color="warning" label="仅标题" />
        )}
        <Box sx={{ color: 'text.secondary' }}>
          {[label && host, everyMinutes && `${describePeriod(everyMinutes)}检查一次`]
            .filter(Boolean)
            .join(' · ')}
        </Box>
      </Inline>
      {state === 'behind' && (
        <Box sx={{ mt: 0.5 }}>最近的公告可能尚未收录，请同时查看来源网站。</Box>
      )}
      <Figures
        of={{
          已收录: `${formatCount(source.notices)} 条`,
          最近更新: checkedAt === null ? '尚未更新' : formatMinute(checkedAt),
          发布日期: describeDates(source),
          覆盖省份: source.provinces.map(shortProvince).join('、'),
        }}
        sx={{
          gridTemplateColumns: { xs: '1fr 1fr', md: '5rem 8rem 11rem 1fr' },
          gap: 1,
          mt: 1,
          dt: { typography: 'body2' },
          dd: { fontVariantNumeric: 'tabular-nums', wordBreak: 'keep-all' },
          '& > :nth-of-type(n + 3)': { gridColumn: { xs: '1 / -1', md: 'auto' } },
        }}
      />
    </Box>
  );
}
