import { servicePage } from '@tw/contract';
import Box from '@mui/material/Box';
import LinearProgress from '@mui/material/LinearProgress';
import {
  serviceForms,
  serviceKind,
  type ServiceFrequency,
  type ServiceKind,
} from '@tw/contract-services';
import { AllowanceTable } from '@tw/service-screens';
import { Aside, ButtonLink, Panel, QueryState, StatusChip, useHasPage, useViewer } from '@tw/ui';
import { CardGrid } from '../card-grid';
import { fresh } from '../records';
import { describeFrequency, useFrequencies } from '../requests/allowance';
import { UpgradeButton } from '../upgrade-button';

function ServiceCard({
  service,
  frequency,
}: {
  service: ServiceKind;
  frequency: ServiceFrequency;
}) {
  const { name, summary } = serviceForms[service];
  const { left, limit, moreWith } = frequency;
  if (!useHasPage(servicePage(service).path)) return null;
  const label = left > 0 ? '申请' : '查看';
  const open = (
    <ButtonLink
      to={servicePage(service).path}
      variant={left > 0 ? 'contained' : 'outlined'}
      aria-label={label + name}
    >
      {label}
    </ButtonLink>
  );
  return (
    <Panel title={name} actions={open}>
      <Box sx={{ minHeight: { sm: '2lh' } }}>{summary}</Box>
      <LinearProgress
        aria-label={`${name}的剩余次数`}
        variant="determinate"
        value={limit && (100 * left) / limit}
        sx={{ mt: 1.5, mb: 0.75, borderRadius: 1, bgcolor: 'divider' }}
      />
      <Aside>
        {describeFrequency(frequency)}
        {left === 0 && moreWith && `，${moreWith}可申请`}
      </Aside>
    </Panel>
  );
}

export function Catalogue() {
  const { level } = useViewer();
  const query = useFrequencies(undefined, fresh);
  return (
    <>
      <QueryState query={query}>
        {(frequencies) => (
          <CardGrid>
            {serviceKind.options.map((service) => (
              <ServiceCard key={service} service={service} frequency={frequencies[service]} />
            ))}
          </CardGrid>
        )}
      </QueryState>
      <Panel flush title="各等级每年的服务次数" actions={<UpgradeButton />}>
        <AllowanceTable
          last={{
            title: '我的等级',
            cell: ({ levelName }) =>
              levelName === level.name && <StatusChip label="当前" tone="good" />,
          }}
        />
      </Panel>
    </>
  );
}
