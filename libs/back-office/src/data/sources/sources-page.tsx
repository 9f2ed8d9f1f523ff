import { addPresetSource, listSourceHealth } from '@tw/contract-intake';
import { DataTable, Empty, PageLayout, Panel, QueryState } from '@tw/ui';
import { ConfirmButton } from '@tw/ui/forms';
import { staffAction, staffQuery } from '../../staff-calls';
import { usePolling } from '../use-polling';
import { sourceColumns } from './source-columns';

const useSources = staffQuery(listSourceHealth);
const add = staffAction(addPresetSource);

export default function SourcesPage() {
  const health = useSources(undefined, { refetchOnMountOrArgChange: true });
  usePolling(
    health,
    health.data?.sources.some(({ condition }) => condition !== 'off'),
    10_000,
  );

  const adding = health.data?.presets.map(({ name, label }) => (
    <ConfirmButton
      key={name}
      variant="outlined"
      label={`添加${label}`}
      submitLabel="添加"
      action={add}
      input={{ name }}
    >
      添加后处于停用状态，启用前不会访问该网站。
    </ConfirmButton>
  ));

  return (
    <PageLayout
      title="采集来源"
      description="来源中断或长时间没有新公告时，数据编辑和管理员会收到站内信。"
      actions={adding}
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
                hint="用上方的按钮添加内置站点。其他网站和监视文件夹用命令 sources add 添加。"
              />
            )
          }
        </QueryState>
      </Panel>
    </PageLayout>
  );
}
