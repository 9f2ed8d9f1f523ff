import { PageLayout } from '@tw/ui';
import { DecisionsPanel } from './decisions-panel';
import { FindPanel } from './find-panel';
import { ReportsPanel } from './reports-panel';

export default function NoticesPage() {
  return (
    <PageLayout
      title="公告维护"
      description="更正、合并和下架对两个品牌同时生效，重新导入不会覆盖，都可以撤销。"
    >
      <FindPanel />
      <ReportsPanel />
      <DecisionsPanel />
    </PageLayout>
  );
}
