import Alert from '@mui/material/Alert';
import { endpoint } from '@tw/api';
import { entrustmentPath } from '@tw/contract';
import { findEntrustment } from '@tw/contract-services';
import { ButtonLink, type SlotProps } from '@tw/ui';

const { useQuery: useEntrustmentOf } = endpoint(findEntrustment).query();

export default function PublisherNote({
  notice: { id, memberPublished },
}: SlotProps['noticePanels']) {
  const { currentData: entrustment } = useEntrustmentOf(
    { noticeId: id },
    { skip: !memberPublished },
  );
  if (!memberPublished) return null;
  const open = entrustment && (
    <ButtonLink variant="contained" to={entrustmentPath(entrustment.id)}>
      查看委托
    </ButtonLink>
  );
  return (
    <Alert role="note" severity="info" action={open}>
      本公告由会员自行发布，并非来自法定公告媒介。{entrustment ? '可在平台上直接响应；' : ''}
      付款前请核实发布人。
    </Alert>
  );
}
