import { PageLayout, useListFilters } from '@tw/ui';
import { BatchesPanel } from './batches-panel';
import { UploadDetail } from './upload-detail';
import { UploadsPanel } from './uploads-panel';

export default function ImportPage() {
  const { filters, setFilter } = useListFilters('upload');
  const id = Number(filters.upload);
  const open = (opened?: number) => setFilter('upload', opened?.toString());

  return (
    <PageLayout title="数据导入" description="上传后先试运行，确认无误再导入；每次导入都可以撤销。">
      {id > 0 ? (
        <UploadDetail key={id} id={id} onClose={() => open()} />
      ) : (
        <>
          <UploadsPanel onUploaded={open} />
          <BatchesPanel />
        </>
      )}
    </PageLayout>
  );
}
