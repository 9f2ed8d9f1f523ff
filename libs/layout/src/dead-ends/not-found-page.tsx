import Button from '@mui/material/Button';
import { Empty, PageLayout, Panel } from '@tw/ui';
import { Link } from 'react-router';

export default function NotFoundPage() {
  return (
    <PageLayout title="404" narrow>
      <Panel>
        <Empty
          title="没有找到这个页面"
          hint="链接可能有误，或页面已经下线。"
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
