import Box from '@mui/material/Box';
import { endpoint } from '@tw/api';
import { listProvinceCoverage, type ProvinceCoverage } from '@tw/contract-intake';
import { Panel, QueryState, StatusChip, type Tone } from '@tw/ui';
import { shortProvince } from '@tw/vocabulary';

const { useQuery: useProvinceCoverage } = endpoint(listProvinceCoverage).query();

type State = ProvinceCoverage['sources'][number]['state'];

const groups: { label: string; tone: Tone; states: State[] }[] = [
  { label: '已覆盖', tone: 'good', states: ['covered'] },
  { label: '仅标题', tone: 'waiting', states: ['titles'] },
  { label: '有延迟', tone: 'waiting', states: ['late'] },
  { label: '未覆盖', tone: 'plain', states: ['uncovered', 'closed'] },
];

/** With more provinces than this, each is one line until it is opened. */
const mostOpen = 3;

function Province({ province, sources, open }: ProvinceCoverage & { open: boolean }) {
  const filled = groups
    .map((group) => ({
      ...group,
      own: sources.filter(({ state }) => group.states.includes(state)),
    }))
    .filter(({ own }) => own.length > 0);
  return (
    <Box
      component="details"
      open={open}
      sx={{ px: 2, py: 1, borderTop: 1, borderColor: 'divider' }}
    >
      <Box component="summary" sx={{ cursor: 'pointer', '& > *': { mr: 1 } }}>
        <Box component="strong" sx={{ display: 'inline-block', minWidth: '3.5em' }}>
          {province ? shortProvince(province) : '全国性'}
        </Box>
        {filled.map(({ label, tone, own }) => (
          <StatusChip key={label} tone={tone} label={`${label} ${own.length}`} />
        ))}
      </Box>
      {filled.map(({ label, own }) => (
        <Box key={label} sx={{ mt: 1 }}>
          <Box component="span" sx={{ color: 'text.secondary' }}>
            {label}：
          </Box>
          {own
            .map((one) => one.label + (one.state === 'closed' ? '（网站限制采集）' : ''))
            .join('、')}
        </Box>
      ))}
    </Box>
  );
}

export function ProvinceCoveragePanel() {
  return (
    <Panel flush title="我的省份覆盖情况">
      <Box sx={{ px: 2, py: 1.5, color: 'text.secondary' }}>
        有延迟或未覆盖的网站，其公告可能搜不到，也不会推送，请同时到该网站查看。仅标题的网站没有正文，按正文或金额筛选会漏掉其公告。这里只计自动采集的网站，由文件导入的见下方。
      </Box>
      <QueryState<ProvinceCoverage[]> query={useProvinceCoverage({})}>
        {(all) => {
          const isFew = all.length - 1 <= mostOpen;
          return (
            <Box
              sx={{
                display: 'grid',
                gridTemplateColumns: { md: isFew ? '1fr' : 'repeat(3, 1fr)' },
              }}
            >
              {all.map((one) => (
                <Province key={one.province} {...one} open={isFew && one.province !== null} />
              ))}
            </Box>
          );
        }}
      </QueryState>
    </Panel>
  );
}
