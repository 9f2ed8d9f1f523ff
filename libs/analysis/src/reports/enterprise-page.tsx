import Autocomplete from '@mui/material/Autocomplete';
import TextField from '@mui/material/TextField';
import { endpoint } from '@tw/api';
import { listOrganisations } from '@tw/contract';
import { Panel, useDebounced } from '@tw/ui';
import { useState } from 'react';
import { idIn } from '../organisations/addresses';
import { useAddressFields } from '../use-address-fields';
import { ReportsPage } from './reports-page';

const { useQuery: useOrganisations } = endpoint(listOrganisations).query();

function OrganisationPicker({ onPick }: { onPick: (id: number) => void }) {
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
        <TextField {...params} label="企业名称" placeholder="输入名称的任意部分" />
      )}
      sx={{ maxWidth: '28rem' }}
    />
  );
}

export default function EnterpriseReportsPage() {
  const { params, change } = useAddressFields();
  const organisationId = idIn(params.get('organisation'));
  return (
    <ReportsPage
      kind="enterprise"
      subject={organisationId ? { kind: 'enterprise', organisationId } : null}
    >
      <Panel>
        <OrganisationPicker onPick={(id) => change({ organisation: String(id) })} />
      </Panel>
    </ReportsPage>
  );
}
