import Button from '@mui/material/Button';
import {
  Empty,
  Locked,
  PageLayout,
  Panel,
  Slot,
  useEntries,
  useHop,
  useViewer,
  type Page,
} from '@tw/ui';

/** A browser opens a window only on a click, so a link or a jump code cannot hop by itself. */
function Moved({ url }: { url: string }) {
  const hop = useHop();
  const open = (
    <Button variant="contained" onClick={() => hop(url)}>
      前往
    </Button>
  );
  return (
    <Empty title="此服务由另一个网站提供" hint="将在新窗口打开，无需再次登录。" action={open} />
  );
}

/**
 * A page that the level lacks, or that the operator has pointed at an outside site, is neither
 * loaded nor left to make calls.
 */
export function GatedPage({ page: { path, title, right, component: Content } }: { page: Page }) {
  const { rights } = useViewer();
  const [entry] = useEntries()([path]);
  const standIn = entry?.hopUrl ? (
    <Moved url={entry.hopUrl} />
  ) : (
    right && !rights.granted.includes(right) && <Locked lacking={right} />
  );
  if (!standIn) return <Content />;
  return (
    <PageLayout title={title}>
      {right && !entry?.hopUrl && <Slot name="lockedPage" props={{ lacking: right }} />}
      <Panel>{standIn}</Panel>
    </PageLayout>
  );
}
