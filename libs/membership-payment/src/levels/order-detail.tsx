import Autocomplete from '@mui/material/Autocomplete';
import Box from '@mui/material/Box';
import TextField from '@mui/material/TextField';
import Typography from '@mui/material/Typography';
import {
  describeLimit,
  limitWords,
  minuteMs,
  provinces as allProvinces,
  shortProvince,
  type MemberLevel,
} from '@tw/contract';
import { formatDay, Particulars, useNow, useViewer } from '@tw/ui';
import { useLevelQuote } from './level-calls';
import { periodOf } from './level-words';

interface Props {
  level: MemberLevel;
  provinces: string[];
  onProvinces: (provinces: string[]) => void;
}

const allowances = ['subscriptions', 'historyDays', 'exportRowsPerDay', 'subAccounts'] as const;

export function OrderDetail({ level, provinces, onProvinces }: Props) {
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
          mostProvinces === null ? (
            '全国'
          ) : (
            <Autocomplete
              multiple
              autoHighlight
              sx={{ mt: 0.75 }}
              options={allProvinces}
              value={provinces}
              getOptionLabel={shortProvince}
              disableCloseOnSelect={provinces.length + 1 < mostProvinces}
              onChange={(_, chosen) => onProvinces(chosen)}
              renderInput={(input) => (
                <TextField {...input} label={`选择省份（最多 ${mostProvinces} 个）`} />
              )}
            />
          ),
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
