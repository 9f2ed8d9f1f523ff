import { useBrand, useViewer } from '@tw/ui';
import { DeadEnd } from './dead-end';

export default function UnauthorisedPage() {
  const { phone } = useBrand();
  const suspended = useViewer().user.isBxkc === 0;
  return (
    <DeadEnd
      heading="无权访问"
      picture="locked"
      title="您无权访问这个页面"
      hint={suspended ? '该子账号已停用，请联系主账号恢复。' : `如有疑问，请联系客服 ${phone}。`}
    />
  );
}
