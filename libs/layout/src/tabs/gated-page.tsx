import { Locked, PageLayout, Panel, useViewer, type Page } from '@tw/ui';

/** A page that the level lacks is neither loaded nor left to make calls that would be refused. */
export function GatedPage({ page: { title, right, component: Content } }: { page: Page }) {
  const { rights } = useViewer();
  if (!right || rights.granted.includes(right)) return <Content />;
  return (
    <PageLayout title={title}>
      <Panel>
        <Locked lacking={right} />
      </Panel>
    </PageLayout>
  );
}
