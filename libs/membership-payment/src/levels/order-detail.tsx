import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { describeLimit, limitWords } from '@tw/contract';
import { formatDay, Particulars, useNow, useViewer } from '@tw/ui';
import { minuteMs } from '@tw/vocabulary';
import { useLevelQuote } from './level-calls';
import { periodOf } from './level-words';
import { ProvincePicker } from './province-picker';
import type { LevelChoice } from './use-level-choice';

const allowances = ['subscriptions', 'historyDays', 'exportRowsPerDay', 'subAccounts'] as const;

export function OrderDetail({ choice }: { choice: LevelChoice }) {
  const { level } = choice;
  const { currentData: quote } = useLevelQuote({ upgradeId: level.id });
  const held = useViewer().level;
  const isQueued = (quote?.startTime ?? 0) > useNow() + 5 * minuteMs;
  const mostProvinces = level.rights.provinces;

  function timing() {
    if (isQueued) return '在现有会员到期后生效，时长不会损失';
    return held.rank > 0 ? `立即生效，${held.name}的剩余时长顺延` : '支付后立即生效';
  }

  return (
    <Particulars
      of={{
        会员类型: `${level.mlevelname} · ${periodOf(level)}`,
        服务期限: (
          <Box sx={{ minHeight: '2.1rem' }}>
            {quote
              ? `${formatDay(quote.startTime)} 至 ${formatDay(quote.endTime)}`
              : periodOf(level)}
            <Typography
              variant="caption"
              component="p"
              sx={{ color: isQueued ? 'warning.main' : 'text.secondary' }}
            >
              {quote && timing()}
            </Typography>
          </Box>
        ),
        服务省份:
          mostProvinces === null ? '全国' : <ProvincePicker choice={choice} most={mostProvinces} />,
        包含额度: (
          <Box
            sx={{ display: 'grid', gridTemplateColumns: 'repeat(auto-fill, minmax(7rem, 1fr))' }}
          >
            {allowances
              .filter((limit) => level.rights[limit] !== 0)
              .map((limit) => (
                <span key={limit}>
                  {limitWords[limit].label} {describeLimit(level.rights, limit)}
                </span>
              ))}
          </Box>
        ),
      }}
    />
  );
}
