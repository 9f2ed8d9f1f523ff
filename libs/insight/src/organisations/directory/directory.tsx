import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import TextField from '@mui/material/TextField';
import { endpoint } from '@tw/api';
import { listOrganisations, organisationFilter } from '@tw/contract-insight';
import { Empty, PageLayout, Pager, Panel, QueryState, Toggles, useListFilters } from '@tw/ui';
import { formatCount, partyLabels, partyRole } from '@tw/vocabulary';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { Choice } from './choice';
import { OrganisationTable } from './organisation-table';

const { useQuery: useOrganisations } = endpoint(listOrganisations).query();

const sortLabels = {
  notices: '公告数',
  wins: '中标数',
  awardFen: '中标金额',
  latestAt: '最近活跃',
};
const roleLabels = new Map<string, string>(Object.entries(partyLabels));

/** A value in the address that makes no sense is dropped, and the rest stands. */
function filterIn(params: URLSearchParams) {
  let filter = organisationFilter.parse({});
  for (const [name, text] of params) {
    const value = name === 'minWins' ? Number(text) : text;
    filter = organisationFilter.safeParse({ ...filter, [name]: value }).data ?? filter;
  }
  return filter;
}

interface Props {
  title: string;
  description: string;
  /** Further filters. */
  children?: ReactNode;
}

export function Directory({ title, description, children }: Props) {
  const { setFilter, page, size, onPage } = useListFilters('name', 'sort');
  const filter = filterIn(useSearchParams()[0]);
  const query = useOrganisations({ ...filter, page, size });

  const sorts = (
    <Toggles
      label="排序"
      choices={sortLabels}
      value={filter.sort}
      onChange={(sort) => setFilter('sort', sort)}
    />
  );

  return (
    <PageLayout title={title} description={description}>
      <Panel>
        <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1.5 }}>
          <Box
            component="form"
            role="search"
            aria-label="企业"
            data-guide="erterInformation"
            onSubmit={(event) => {
              event.preventDefault();
              setFilter('name', String(new FormData(event.currentTarget).get('name')).trim());
            }}
            sx={{ display: 'flex', flex: '4 1 16rem', gap: 1 }}
          >
            <TextField
              key={filter.name}
              name="name"
              label="企业名称"
              placeholder="全称或其中几个字"
              defaultValue={filter.name}
              slotProps={{ htmlInput: { maxLength: 200 } }}
              sx={{ flex: 1 }}
            />
            <Button type="submit" variant="contained">
              查询
            </Button>
          </Box>
          <Choice
            field="role"
            label="角色"
            options={partyRole.options}
            labelOf={(role) => roleLabels.get(role) ?? ''}
          />
          {children}
        </Box>
      </Panel>
      <QueryState query={query}>
        {({ total, items }) => (
          <Panel flush title={`共 ${formatCount(total)} 家`} actions={sorts}>
            {items.length > 0 ? (
              <OrganisationTable items={items} region={filter.region} />
            ) : (
              <Empty title="没有符合条件的企业" hint="试试只输入名称中的几个字，或减少筛选条件。" />
            )}
            <Pager total={total} size={size} page={page} onChange={onPage} />
          </Panel>
        )}
      </QueryState>
    </PageLayout>
  );
}
