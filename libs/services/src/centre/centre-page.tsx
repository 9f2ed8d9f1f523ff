import { PageLayout, ViewTabs } from '@tw/ui';
import { useSearchParams } from 'react-router';
import { RequestList } from '../requests/request-list';
import { Catalogue } from './catalogue';
import { Reports } from './reports';

const tabs = [
  { name: 'catalogue', label: '服务目录', Content: Catalogue },
  { name: 'applications', label: '申请记录', Content: RequestList },
  { name: 'applyReport', label: '申请报告', Content: Reports },
] as const;

export default function CentrePage() {
  const [params, setParams] = useSearchParams();
  const { name, Content } = tabs.find((tab) => tab.name === params.get('tabName')) ?? tabs[0];
  return (
    <PageLayout
      title="会员服务"
      description="服务次数按自然年计算，主账号与子账号共用；撤销或未获受理的申请不计次数。"
    >
      <ViewTabs
        label="会员服务"
        value={name}
        choices={Object.fromEntries(tabs.map((tab) => [tab.name, tab.label]))}
        onChange={(tabName) => setParams({ tabName }, { replace: true })}
      />
      <Content />
    </PageLayout>
  );
}
