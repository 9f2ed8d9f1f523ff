import { listImportBatches, type ImportBatch } from '@tw/contract-intake';
import {
  Aside,
  ChoiceFilter,
  FilterBar,
  formatMinute,
  PagedTable,
  Panel,
  StatusChip,
  useListFilters,
  type Column,
  type Tone,
} from '@tw/ui';
import { formatCount } from '@tw/vocabulary';
import { staffQuery } from '../../staff-calls';
import { usePolling } from '../use-polling';
import { UndoButton } from './undo-button';

const useBatches = staffQuery(listImportBatches);

const origins: Record<string, string> = {
  upload: '页面上传',
  file: '命令行导入',
  folder: '监视文件夹',
  collector: '网站采集',
};

const statuses: Record<ImportBatch['status'], { label: string; tone: Tone }> = {
  unfinished: { label: '未结束', tone: 'waiting' },
  done: { label: '已导入', tone: 'good' },
  undoing: { label: '撤销中', tone: 'waiting' },
  undone: { label: '已撤销', tone: 'plain' },
};

const columns: Column<ImportBatch>[] = [
  {
    title: '批次',
    wraps: true,
    cell: ({ id, label, origin }) => (
      <>
        {label}
        <Aside>{[`第 ${id} 批`, origins[origin]].filter(Boolean).join(' · ')}</Aside>
      </>
    ),
  },
  { title: '状态', cell: ({ status }) => <StatusChip {...statuses[status]} /> },
  { title: '新增', align: 'right', cell: ({ added }) => formatCount(added) },
  { title: '更新', align: 'right', cell: ({ updated }) => formatCount(updated) },
  { title: '无变化', align: 'right', cell: ({ unchanged }) => formatCount(unchanged) },
  { title: '开始时间', cell: ({ startedAt }) => formatMinute(startedAt) },
  {
    title: '操作',
    align: 'right',
    cell: ({ id, label, status }) =>
      status === 'done' || status === 'unfinished' ? (
        <UndoButton batchId={id} name={label} />
      ) : null,
  },
];

export function BatchesPanel() {
  const list = useListFilters('origin');
  const { page, size, filters } = list;
  const batches = useBatches({ page, size, ...filters }, { refetchOnMountOrArgChange: true });
  const isMoving = ({ status }: ImportBatch) => status === 'undoing' || status === 'unfinished';
  usePolling(batches, batches.data?.items.some(isMoving), 2000);

  return (
    <Panel flush title="导入记录">
      <FilterBar>
        <ChoiceFilter label="途径" choices={origins} {...list.bind('origin')} />
      </FilterBar>
      <PagedTable
        label="导入记录"
        query={batches}
        paging={list}
        columns={columns}

        empty={{ title: '没有导入记录', hint: '在上方选择一个文件，或在“采集来源”中启用采集。' }}
      />
    </Panel>
  );
}
