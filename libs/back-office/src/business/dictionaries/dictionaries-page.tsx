import { PageLayout } from '@tw/ui';
import { AmountBandsPanel } from './amount-bands-panel';
import { FalseFriendsPanel } from './false-friends-panel';
import { SynonymsPanel } from './synonyms-panel';

export default function DictionariesPage() {
  return (
    <PageLayout
      title="字典与同义词"
      description="所有品牌共用。同义词只作为建议提供给会员，不会自动加入查询；默认忽略的短语随会员新输入的关键词加入，会员可以去掉。"
    >
      <AmountBandsPanel />
      <FalseFriendsPanel />
      <SynonymsPanel />
    </PageLayout>
  );
}
