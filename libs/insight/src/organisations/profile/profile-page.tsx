import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import { endpoint } from '@tw/api';
import { dealSideLabels } from '@tw/charts';
import type { OutputOf } from '@tw/contract';
import { getOrganisation } from '@tw/contract-insight';
import {
  ButtonLink,
  PageLayout,
  QueryState,
  Slot,
  Toggles,
  useListFilters,
  useTabTitle,
} from '@tw/ui';
import { formatCount } from '@tw/vocabulary';
import { ReportButton } from '../../reports/report-button';
import { graphAddress, historyAddress, idIn } from '../addresses';
import { NoOrganisation } from '../no-organisation';
import { ContactsPanel } from './contacts-panel';
import { HeadToHeadPanel, ShortlistPanel } from './contest-panels';
import { RegisterPanel } from './register-panel';
import { RelationPanels } from './relation-panels';
import { SideCharts } from './side-charts';
import { SideTotals } from './side-totals';

const { useQuery: useOrganisation } = endpoint(getOrganisation).query();

function Profile({ profile }: { profile: OutputOf<typeof getOrganisation> }) {
  const { id, name, notices, sides, shortlistings } = profile;
  const { filters, setFilter } = useListFilters('side');
  const shown = sides.find(({ side }) => side === filters.side) ?? sides[0];
  const side = shown?.side ?? 'winner';
  useTabTitle(name);

  const actions = (
    <>
      <Slot name="organisationActions" props={{ name, role: side }} />
      <ButtonLink variant="outlined" to={historyAddress(id, { side })}>
        招投标历史
      </ButtonLink>
      <ButtonLink variant="outlined" to={graphAddress(id)}>
        关系图谱
      </ButtonLink>
      <ReportButton subject={{ kind: 'enterprise', organisationId: id }} />
    </>
  );

  return (
    <PageLayout
      title={name}
      description={`依据已收录的 ${formatCount(notices)} 条公告，不代表其全部业绩。`}
      actions={actions}
    >
      {profile.truncated && (
        <Alert severity="info">该企业的项目很多，以下只统计最近的一部分。</Alert>
      )}
      {sides.length > 1 && (
        <Toggles
          label="角色"
          choices={Object.fromEntries(sides.map((one) => [one.side, dealSideLabels[one.side]]))}
          value={side}
          onChange={(next) => setFilter('side', next)}
        />
      )}
      {shown && <SideTotals id={id} analysis={shown} />}
      <Box
        sx={{
          display: 'grid',
          gap: 2,
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' },
        }}
      >
        {side === 'winner' && shortlistings.listed > 0 && (
          <>
            <ShortlistPanel profile={profile} />
            <HeadToHeadPanel profile={profile} />
          </>
        )}
        {shown && shown.total.deals > 0 && <SideCharts id={id} analysis={shown} />}
        <RelationPanels id={id} side={side} />
        <RegisterPanel profile={profile} />
        <ContactsPanel key={name} name={name} />
      </Box>
    </PageLayout>
  );
}

export default function ProfilePage() {
  const { filters } = useListFilters('id', 'name');
  const id = idIn(filters.id);
  const { name } = filters;
  const skip = !id && !name;
  const query = useOrganisation({ id, name }, { skip });
  if (skip) return <NoOrganisation />;
  return <QueryState query={query}>{(profile) => <Profile profile={profile} />}</QueryState>;
}
