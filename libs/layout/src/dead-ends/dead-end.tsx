import { ButtonLink, Empty, PageLayout, Panel } from '@tw/ui';
import type { ComponentProps } from 'react';

export function DeadEnd({ heading, ...state }: { heading: string } & ComponentProps<typeof Empty>) {
  const home = (
    <ButtonLink variant="contained" to="/" replace>
      返回首页
    </ButtonLink>
  );
  return (
    <PageLayout title={heading} narrow>
      <Panel>
        <Empty {...state} action={home} />
      </Panel>
    </PageLayout>
  );
}
