import { PageLayout } from '@tw/ui';
import { AliasesPanel } from './aliases-panel';
import { FindPanel } from './find-panel';

export default function OrganisationsPage() {
  return (
    <PageLayout
      title="企业合并"
      description="把更名、简称或错字造成的多家企业合为一家。括号、空格和全半角的差异已自动合并。"
    >
      <FindPanel />
      <AliasesPanel />
    </PageLayout>
  );
}
