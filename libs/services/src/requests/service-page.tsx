import { serviceForms, type ServiceFrequency, type ServiceKind } from '@tw/contract-services';
import { Aside, Empty, PageLayout, Panel, QueryState, useBrand } from '@tw/ui';
import { UpgradeButton } from '../upgrade-button';
import { describeFrequency, useFrequencies } from './allowance';
import { ApplicationForm } from './application-form';
import { ProspectsPanel } from './prospects-panel';
import { RequestList } from './request-list';
import { fresh } from '../records';

function NoneLeft({ frequency }: { frequency: ServiceFrequency }) {
  const { phone } = useBrand();
  const { moreWith } = frequency;
  return (
    <Empty
      picture="locked"
      title={describeFrequency(frequency)}
      hint={moreWith ? `开通${moreWith}后即可申请。` : `如有需要，请致电客服 ${phone}。`}
      action={moreWith && <UpgradeButton variant="contained" level={moreWith} />}
    />
  );
}

export default function ServicePage({ service }: { service: ServiceKind }) {
  const { name, summary } = serviceForms[service];
  const frequencies = useFrequencies(undefined, fresh);
  const own = frequencies.data?.[service];
  return (
    <PageLayout narrow title={name} description={summary}>
      {service === 'clients' && <ProspectsPanel />}
      <Panel
        title={`申请${name}`}
        actions={own && own.left > 0 && <Aside>{describeFrequency(own)}</Aside>}
      >
        <QueryState query={frequencies}>
          {({ [service]: frequency }) =>
            frequency.left > 0 ? (
              <ApplicationForm service={service} />
            ) : (
              <NoneLeft frequency={frequency} />
            )
          }
        </QueryState>
      </Panel>
      <RequestList service={service} />
    </PageLayout>
  );
}
