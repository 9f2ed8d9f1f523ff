import Autocomplete from '@mui/material/Autocomplete';
import TextField from '@mui/material/TextField';
import { endpoint } from '@tw/api';
import { listOrganisations } from '@tw/contract-insight';
import { Panel, useDebounced, useListFilters } from '@tw/ui';
import { useState } from 'react';
import { idIn } from '../organisations/addresses';
import { ReportsPage } from './reports-page';

const { useQuery: useOrganisations } = endpoint(listOrganisations).query();

function OrganisationPicker({ label, onPick }: { label: string; onPick: (id: number) => void }) {
  const [typed, setTyped] = useState('');
  const name = useDebounced(typed.trim().slice(0, 200));
  const { data, isFetching } = useOrganisations({ name: name || undefined, size: 10 });
  return (
    <Autocomplete
      options={data?.items ?? []}
      value={null}
      loading={isFetching}
      filterOptions={(options) => options}
      getOptionLabel={(organisation) => organisation.name}
      noOptionsText="未收录名称含这些字的企业"
      onInputChange={(_, text) => setTyped(text)}
      onChange={(_, picked) => picked && onPick(picked.id)}
      renderInput={(params) => (
        <TextField {...params} label={label} placeholder="输入名称的任意部分" />
      )}
      sx={{ maxWidth: '28rem' }}
    />
  );
}

export default function EnterpriseReportsPage() {
  const { filters, setFilter } = useListFilters('organisation');
  const organisationId = idIn(filters.organisation);
  return (
    <ReportsPage
      kind="enterprise"
      subject={organisationId ? { kind: 'enterprise', organisationId } : null}
    >
      <Panel>
        <OrganisationPicker
          label={organisationId ? '换一家企业' : '企业名称'}
          onPick={(id) => setFilter('organisation', String(id))}
        />
      </Panel>
    </ReportsPage>
  );
}
