import { paths } from '@tw/contract';
import { useCheckout } from '@tw/file-screens';
import { ButtonLink, PageLayout } from '@tw/ui';
import { RecordsPanel } from '../records/records-panel';
import { DraftPanel } from './draft-panel';
import { SourcePanel } from './source-panel';
import { useDraft } from './use-draft';

export default function ExportPage() {
  const choice = useDraft();
  const { onPlaced, checkout } = useCheckout('已开始导出，可在导出记录中下载');

  const templatesLink = (
    <ButtonLink variant="outlined" color="secondary" to={paths.exportTemplates}>
      管理字段模板
    </ButtonLink>
  );

  return (
    <PageLayout
      title="数据导出"
      description="先看条数、预览和费用，再生成 Excel 或 CSV 文件"
      actions={templatesLink}
    >
      <SourcePanel {...choice} />
      <DraftPanel choice={choice} onPlaced={onPlaced} />
      <RecordsPanel onPlaced={onPlaced} />
      {checkout}
    </PageLayout>
  );
}
