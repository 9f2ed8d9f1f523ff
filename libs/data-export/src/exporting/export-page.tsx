import Button from '@mui/material/Button';
import { toast, useAppDispatch, viewerChanged } from '@tw/api';
import { PageLayout, Slot } from '@tw/ui';
import { useState } from 'react';
import { Link } from 'react-router';
import { RecordsPanel } from '../records/records-panel';
import { DraftPanel } from './draft-panel';
import { SourcePanel } from './source-panel';
import { useDraft } from './use-draft';

export default function ExportPage() {
  const dispatch = useAppDispatch();
  const choice = useDraft();
  const [unpaidOrderNo, setUnpaidOrderNo] = useState<string | null>(null);

  function onPlaced({ orderNo }: { orderNo: string | null }) {
    setUnpaidOrderNo(orderNo);
    if (!orderNo) toast.success('已开始导出，可在导出记录中下载');
  }

  function onPaid() {
    dispatch(viewerChanged());
    onPlaced({ orderNo: null });
  }

  const templatesLink = (
    <Button variant="outlined" color="secondary" component={Link} to="/exportIndex">
      管理字段模板
    </Button>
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
      {unpaidOrderNo && (
        <Slot
          name="checkout"
          props={{ orderNo: unpaidOrderNo, onPaid, onClose: () => setUnpaidOrderNo(null) }}
        />
      )}
    </PageLayout>
  );
}
