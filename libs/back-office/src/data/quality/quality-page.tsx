import Box from '@mui/material/Box';
import LinearProgress from '@mui/material/LinearProgress';
import {
  filledFieldLabels,
  fillGroup,
  getFieldFill,
  noSite,
  type FieldFill,
} from '@tw/contract-curation';
import { importKindLabels } from '@tw/contract-intake';
import {
  ChoiceFilter,
  DataTable,
  Empty,
  FilterBar,
  PageLayout,
  Panel,
  QueryState,
  useListFilters,
  type Column,
} from '@tw/ui';
import { formatCount } from '@tw/vocabulary';
import { staffQuery } from '../../staff-calls';
import { kindLabels } from '../kind-labels';

const useFill = staffQuery(getFieldFill);

const groups = {
  ...kindLabels,
  approval: importKindLabels.approval,
  proposed: importKindLabels.proposed,
};

/** Rounded down, so that 100% means all. */
const percentOf = ({ filled, expected }: FieldFill) => Math.floor((1000 * filled) / expected) / 10;

const columns: Column<FieldFill>[] = [
  { title: '字段', cell: ({ field }) => filledFieldLabels[field] },
  {
    title: '填充率',
    cell: (fill) => (
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.5 }}>
        <Box sx={{ width: '2.6rem', textAlign: 'right' }}>{percentOf(fill).toFixed(1)}%</Box>
        <LinearProgress
          aria-hidden
          variant="determinate"
          value={percentOf(fill)}
          sx={{ width: 'min(22vw, 16rem)', height: 8, borderRadius: 1, bgcolor: 'divider' }}
        />
      </Box>
    ),
  },
  { title: '缺少', align: 'right', cell: ({ filled, expected }) => formatCount(expected - filled) },
  { title: '应有', align: 'right', cell: ({ expected }) => formatCount(expected) },
];

export default function QualityPage() {
  const { filters, bind } = useListFilters('site', 'group');
  const fill = useFill(
    { site: filters.site, group: fillGroup.safeParse(filters.group).data },
    { refetchOnMountOrArgChange: true },
  );
  const sites = (fill.data?.sites ?? []).map(({ site, notices }) => [
    site,
    `${site === noSite ? '无网址' : site}（${formatCount(notices)}）`,
  ]);

  return (
    <PageLayout
      title="数据质量"
      description="每个字段只在应当有它的公告中统计，如中标人只看中标结果和合同。有值不代表值一定正确。"
    >
      <Panel flush>
        <FilterBar>
          <ChoiceFilter label="网站" choices={Object.fromEntries(sites)} {...bind('site')} />
          <ChoiceFilter label="类型" choices={groups} {...bind('group')} />
          {fill.data && <span>共 {formatCount(fill.data.notices)} 条</span>}
        </FilterBar>
        <QueryState query={fill}>
          {({ fields }) =>
            fields.length > 0 ? (
              <DataTable
                label="字段填充率"
                columns={columns}
                rows={fields}
                rowKey={({ field }) => field}
              />
            ) : (
              <Empty
                title="没有可统计的公告"
                hint="换一个网站或类型，或先在“数据导入”中上传文件。"
              />
            )
          }
        </QueryState>
      </Panel>
    </PageLayout>
  );
}
