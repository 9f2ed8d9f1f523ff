import { noticePath, paths, pathWith } from '@tw/contract';
import { tenderTypeLabels, type TenderSummary } from '@tw/contract-services';
import { TenderChip } from '@tw/service-screens';
import {
  Aside,
  ButtonLink,
  formatMinute,
  Inline,
  PagedTable,
  PageLayout,
  Panel,
  TextLink,
  useListFilters,
  type Column,
} from '@tw/ui';
import { fresh } from '../records';
import { TenderActions } from './tender-actions';
import { useTenders } from './tender-endpoints';

function Project({ tender }: { tender: TenderSummary }) {
  const { project, noticeId, reason, type, updatedAt } = tender;
  return (
    <>
      <Inline sx={{ rowGap: 0, mb: 0.25 }}>
        {noticeId === null ? (
          project
        ) : (
          <TextLink to={noticePath({ id: noticeId, collection: 'notice' })}>{project}</TextLink>
        )}
        <TenderChip tender={tender} />
      </Inline>
      <Aside>
        {tenderTypeLabels[type]} · {formatMinute(updatedAt)}
      </Aside>
      {reason && <Aside>原因：{reason}</Aside>}
    </>
  );
}

const columns: Column<TenderSummary>[] = [
  { title: '项目', wraps: true, cell: (tender) => <Project tender={tender} /> },
  { title: '操作', align: 'right', cell: (tender) => <TenderActions tender={tender} /> },
];

export default function TendersPage() {
  const paging = useListFilters();
  return (
    <PageLayout
      narrow
      title="我发布的招标"
      description="审核通过后，公告会进入查询，并推送给订阅了相关内容的供应商。"
      actions={
        <>
          <ButtonLink variant="outlined" to={pathWith(paths.newTender, 'entrustment')}>
            发布委托
          </ButtonLink>
          <ButtonLink variant="contained" to={pathWith(paths.newTender, 'tender')}>
            发布招标
          </ButtonLink>
        </>
      }
    >
      <Panel flush>
        <PagedTable
          label="我发布的招标"
          query={useTenders({ page: paging.page, size: paging.size }, fresh)}
          paging={paging}
          columns={columns}

          empty={{
            title: '还没有发布',
            hint: '让供应商按公告投标，选“发布招标”；想在平台上直接收取报价，选“发布委托”。',
          }}
        />
      </Panel>
    </PageLayout>
  );
}
