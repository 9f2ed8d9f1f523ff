import { paths } from '@tw/contract';
import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined';
import { useTracking } from '@tw/tracking';
import { ButtonLink, useHasPage, type SlotProps } from '@tw/ui';
import { exportAddress, type Source } from './export-address';

export default function ExportButton({
  query,
  sort,
  source = 'query',
}: SlotProps['searchActions'] & { source?: Source }) {
  const tracking = useTracking();
  const offered = useHasPage(paths.exports);
  if (!offered) return null;

  return (
    <ButtonLink
      variant="outlined"
      startIcon={<FileDownloadOutlined />}
      to={exportAddress(source, query, sort)}
      onClick={() => tracking.click('数据导出')}
    >
      导出
    </ButtonLink>
  );
}
