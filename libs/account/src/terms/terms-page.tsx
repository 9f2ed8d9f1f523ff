import { formatDay, PageLayout, Panel, QueryState } from '@tw/ui';
import { TermsText } from './terms-text';
import { useTerms } from './use-terms';

export default function TermsPage() {
  const terms = useTerms();
  return (
    <PageLayout title="服务条款" narrow>
      <QueryState query={terms}>
        {({ current, upcoming }) => (
          <>
            {upcoming && (
              <Panel title={`新版条款（${formatDay(upcoming.effectiveAt)} 起生效）`}>
                <TermsText terms={upcoming} />
              </Panel>
            )}
            <Panel title={`${current.title}（现行第 ${current.version} 版）`}>
              <TermsText terms={current} />
            </Panel>
          </>
        )}
      </QueryState>
    </PageLayout>
  );
}
