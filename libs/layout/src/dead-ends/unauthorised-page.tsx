import Button from '@mui/material/Button';
import { Empty, PageLayout, Panel, useBrand, useViewer } from '@tw/ui';
import { Link } from 'react-router';

export default function UnauthorisedPage() {
  const { phone } = useBrand();
  const suspended = useViewer().user.isBxkc === 0;
  return (
    <PageLayout title="401" narrow>
      <Panel>
        <Empty
          picture="locked"
          title="您无权访问这个页面"
          hint={
            suspended ? '该子账号已停用，请联系主账号恢复。' : `如有疑问，请联系客服 ${phone}。`
          }
          action={
            <Button variant="contained" component={Link} to="/" replace>
              返回首页
            </Button>
          }
        />
      </Panel>
    </PageLayout>
  );
}
