import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { endpoint } from '@tw/api';
import {
  narrowsNotices,
  previewDays,
  previewSubscription,
  type SubscriptionPreview,
} from '@tw/contract-subscriptions';
import { MarkedText, type FilterProps } from '@tw/notice-screens';
import { clampLines, QueryState, useDebounced } from '@tw/ui';
import { formatCount } from '@tw/vocabulary';
import type { ReactNode } from 'react';

const { useQuery: usePreview } = endpoint(previewSubscription).query({ quiet: true });

const tooManyPerDay = 100;

const Figure = ({ value, label }: { value: string; label: string }) => (
  <Box sx={{ flex: 1 }}>
    <Box sx={{ typography: 'caption', color: 'text.secondary' }}>{label}</Box>
    <Box sx={{ fontSize: '1.2rem', fontWeight: 600, lineHeight: 1.3 }}>{value}</Box>
  </Box>
);

function Block({ title, children }: { title: string; children: ReactNode[] }) {
  if (children.length === 0) return null;
  return (
    <Box sx={{ mt: 1.5, pt: 1.5, borderTop: 1, borderColor: 'divider' }}>
      <Box sx={{ typography: 'caption', color: 'text.secondary' }}>{title}</Box>
      <Box
        component="ul"
        aria-label={title}
        sx={{ m: 0, p: 0, listStyle: 'none', typography: 'body2' }}
      >
        {children}
      </Box>
    </Box>
  );
}

const row = {
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: 1,
  mt: 0.5,
};

function Findings({
  preview,
  onIgnore,
}: {
  preview: SubscriptionPreview;
  onIgnore: (phrase: string) => void;
}) {
  const { recent, perDay, days, exclusions, floods, items } = preview;
  return (
    <>
      <Box role="status" sx={{ display: 'flex' }}>
        <Figure label={`近 ${previewDays} 天`} value={`${formatCount(recent)} 条`} />
        <Figure
          label={days < previewDays ? `平均每天（按有数据的 ${days} 天）` : '平均每天'}
          value={`${perDay < 10 ? +perDay.toFixed(1) : formatCount(perDay)} 条`}
        />
      </Box>
      <Box sx={{ mt: 0.5, typography: 'caption', color: 'text.secondary' }}>
        {recent === 0 && '近期没有匹配的公告，可以放宽条件，也可以先保存等待。'}
        {perDay > tooManyPerDay && '每天的公告较多，建议限定地区，或只看标题。'}
      </Box>
      <Block title="可能是误匹配">
        {floods.map(({ phrase, removed }) => (
          <Box component="li" key={phrase} sx={row}>
            <span>
              {formatCount(removed)} 条只因“{phrase}”命中
            </span>
            <Button
              aria-label={`忽略“${phrase}”`}
              onClick={() => onIgnore(phrase)}
              sx={{ minWidth: 0, py: 0 }}
            >
              忽略
            </Button>
          </Box>
        ))}
      </Block>
      <Block title="排除的效果">
        {exclusions.map(({ phrase, removed }, index) => (
          <Box component="li" key={index} sx={row}>
            <span>{phrase}</span>
            <Box component="span" sx={{ flex: 'none' }}>
              去掉 {formatCount(removed)} 条
            </Box>
          </Box>
        ))}
      </Block>
      <Block title="最新的匹配">
        {items.map(({ id, title, titleHits }) => (
          <Box component="li" key={id} sx={{ ...clampLines(2), mt: 0.75 }}>
            <MarkedText text={title} hits={titleHits} />
          </Box>
        ))}
      </Block>
    </>
  );
}

export function Preview({ query, onChange }: FilterProps) {
  const settled = useDebounced(query);
  const ready = narrowsNotices(settled);
  const preview = usePreview({ query: settled }, { skip: !ready, refetchOnMountOrArgChange: true });
  const ignore = (phrase: string) =>
    onChange({ ...query, ignoredPhrases: [...new Set([...query.ignoredPhrases, phrase])] });

  return (
    <Box
      component="section"
      aria-label="效果预览"
      aria-busy={preview.isFetching}
      sx={{
        gridArea: 'preview',
        p: 2,
        borderRadius: 1,
        bgcolor: 'background.default',
        overflowWrap: 'anywhere',
      }}
    >
      <Typography variant="h3" sx={{ mb: 1 }}>
        效果预览
      </Typography>
      {ready ? (
        <QueryState query={preview}>
          {(data) => <Findings preview={data} onIgnore={ignore} />}
        </QueryState>
      ) : (
        <Typography variant="body2" sx={{ color: 'text.secondary' }}>
          填入关键词或选好条件，这里马上显示近 {previewDays} 天能收到哪些公告。
        </Typography>
      )}
    </Box>
  );
}
