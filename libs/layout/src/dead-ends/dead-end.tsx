import Button from '@mui/material/Button';
import { Empty, PageLayout, Panel } from '@tw/ui';
import type { ComponentProps } from 'react';
import { Link } from 'react-router';

export function DeadEnd({ heading, ...state }: { heading: string } & ComponentProps<typeof Empty>) {
  const home = (
    <Button variant="contained" component={Link} to="/" replace>
      返回首页
    </Button>
  );
  return (
    <PageLayout title={heading} narrow>
      <Panel>
        <Empty {...state} action={home} />
      </Panel>
    </PageLayout>
  );
}
