import Box from '@mui/material/Box';
import Tab from '@mui/material/Tab';
import Tabs from '@mui/material/Tabs';
import Typography from '@mui/material/Typography';
import { emptyQuery } from '@tw/notice-screens';
import { Panel, Toggles } from '@tw/ui';
import { describeQuery, type Collection, type NoticeQuery } from '@tw/vocabulary';
import type { Source } from '../export-address';
import { AwardFilters, QueryFilters } from '../filters';
import type { Choice } from './use-draft';

const tabs: { label: string; source: Source; collection: Collection }[] = [
  { label: '招投标', source: 'query', collection: 'notice' },
  { label: '中标数据', source: 'awards', collection: 'notice' },
  { label: '审批项目', source: 'query', collection: 'approval' },
  { label: '拟在建项目', source: 'query', collection: 'proposed' },
  { label: '我的收藏', source: 'stars', collection: 'notice' },
];

export function SourcePanel({ source, query, sort, choose }: Choice) {
  const current = tabs.findIndex(
    (tab) => tab.source === source && (source !== 'query' || tab.collection === query.collection),
  );
  const filters = { query, onChange: (changed: NoticeQuery) => choose(source, changed) };
  // A query that comes from a search can hold conditions that have no field here.
  const conditions = source === 'stars' ? ['我收藏的全部公告和项目'] : describeQuery(query);

  return (
    <Panel flush>
      <Tabs
        value={current}
        variant="scrollable"
        aria-label="数据范围"
        sx={{ px: 1, borderBottom: 1, borderColor: 'divider' }}
      >
        {tabs.map((tab) => (
          <Tab
            key={tab.label}
            label={tab.label}
            sx={{ px: { xs: 0.75, sm: 2 } }}
            onClick={() =>
              choose(
                tab.source,
                { ...emptyQuery(tab.collection), keywords: query.keywords },
                'date',
              )
            }
          />
        ))}
      </Tabs>
      <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 1.5, p: 2 }}>
        {source === 'query' && <QueryFilters {...filters} />}
        {source === 'awards' && <AwardFilters {...filters} />}
        <Typography color="textSecondary">导出范围：{conditions.join(' · ') || '全部'}</Typography>
        {source !== 'stars' && (
          <Toggles
            label="导出顺序"
            choices={{
              date: '最新',
              ...(source === 'query' && query.collection === 'notice' && { deadline: '即将截止' }),
              amount: '金额最高',
            }}
            value={sort}
            onChange={(order) => choose(source, query, order)}
          />
        )}
      </Box>
    </Panel>
  );
}
