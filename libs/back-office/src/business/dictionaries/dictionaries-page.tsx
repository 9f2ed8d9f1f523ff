import { PageLayout } from '@tw/ui';
import { AmountBandsPanel } from './amount-bands-panel';
import { SynonymsPanel } from './synonyms-panel';

export default function DictionariesPage() {
  return (
    <PageLayout
      title="字典与同义词"
      description="所有品牌共用。同义词只作为建议提供给会员，不会自动加入查询。"
    >
      <AmountBandsPanel />
      <SynonymsPanel />
    </PageLayout>
  );
}
