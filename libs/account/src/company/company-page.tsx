import { PageLayout, Panel, QueryState, useViewer } from '@tw/ui';
import { SettingRow } from '../settings/setting-row';
import { SubAccountsPanel } from '../sub-accounts/sub-accounts-panel';
import { CompanyForm } from './company-form';
import { LicencesPanel } from './licences-panel';
import { QualificationsPanel } from './qualifications-panel';
import { StandingPanels } from './standing/standing-panels';
import { useCompany } from './use-company';

export default function CompanyPage() {
  const query = useCompany();
  const isMain = useViewer().user.accountType === '10';
  return (
    <PageLayout title="企业管理" description={!isMain && '企业信息和资质由主账号维护'} narrow>
      <QueryState query={query}>
        {(company) => (
          <>
            <Panel title="企业信息" flush={!isMain}>
              {isMain ? (
                <CompanyForm company={company} />
              ) : (
                <SettingRow
                  title={company.name ?? '暂未填写企业名称'}
                  detail={company.creditCode}
                />
              )}
            </Panel>
            {isMain && <SubAccountsPanel />}
            <QualificationsPanel held={company.qualifications} editable={isMain} />
            <LicencesPanel isListed={company.licencesListed} editable={isMain} />
            <StandingPanels />
          </>
        )}
      </QueryState>
    </PageLayout>
  );
}
