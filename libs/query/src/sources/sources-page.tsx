import Box from '@mui/material/Box';
import { endpoint } from '@tw/api';
import { listSourceCoverage, type SourceCoverage } from '@tw/contract-intake';
import { Empty, PageLayout, Panel, QueryState } from '@tw/ui';
import { formatCount, sumOf } from '@tw/vocabulary';
import { ProvinceCoveragePanel } from './province-coverage';
import { SourceRow } from './source-row';

const { useQuery: useSourceCoverage } = endpoint(listSourceCoverage).query();

function SourceList({ sources }: { sources: SourceCoverage[] }) {
  const notices = sumOf(sources, (source) => source.notices);
  const provinces = new Set(sources.flatMap((source) => source.provinces));
  return (
    <Panel
      flush
      title={`${sources.length} 个来源，${formatCount(notices)} 条信息，覆盖 ${provinces.size} 个省份`}
    >
      <Box component="ul" sx={{ m: 0, p: 0, listStyle: 'none' }}>
        {sources.map((source) => (
          <SourceRow key={source.host} source={source} />
        ))}
      </Box>
    </Panel>
  );
}

export default function SourcesPage() {
  return (
    <PageLayout
      title="数据来源"
      description="搜索和订阅只覆盖下列来源。附件仅提供链接，其内容不参与搜索。"
    >
      <ProvinceCoveragePanel />
      <QueryState<SourceCoverage[]> query={useSourceCoverage({})}>
        {(sources) =>
          sources.length > 0 ? (
            <SourceList sources={sources} />
          ) : (
            <Panel>
              <Empty
                title="暂无数据来源"
                hint="平台尚未收录公告。请联系客服，告诉我们您关注的网站和地区。"
              />
            </Panel>
          )
        }
      </QueryState>
    </PageLayout>
  );
}
