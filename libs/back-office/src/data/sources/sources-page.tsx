import { listSourceHealth } from '@tw/contract-intake';
import { DataTable, Empty, PageLayout, Panel, QueryState } from '@tw/ui';
import { staffQuery } from '../../staff-calls';
import { usePolling } from '../use-polling';
import { AddSourceButtons } from './source-actions';
import { sourceColumns } from './source-columns';

const useSources = staffQuery(listSourceHealth);

export default function SourcesPage() {
  const health = useSources(undefined, { refetchOnMountOrArgChange: true });
  usePolling(
    health,
    health.data?.sources.some(({ condition }) => condition !== 'off'),
    10_000,
  );

  return (
    <PageLayout
      title="采集来源"
      description="来源中断、漏读或新公告异常偏少时，以及恢复之后，数据编辑和管理员会收到站内信和邮件。"
      actions={<AddSourceButtons />}
    >
      <Panel flush>
        <QueryState query={health}>
          {({ sources }) =>
            sources.length > 0 ? (
              <DataTable
                label="采集来源"
                columns={sourceColumns}
                rows={sources}
                rowKey={({ name }) => name}
              />
            ) : (
              <Empty
                title="还没有采集来源"
                hint="从目录中启用一个省的站点，或者粘贴一个列表页的网址。"
              />
            )
          }
        </QueryState>
      </Panel>
    </PageLayout>
  );
}
