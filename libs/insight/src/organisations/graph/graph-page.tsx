import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { toast } from '@tw/api';
import { maxExpandedOrganisations } from '@tw/contract-insight';
import {
  ButtonLink,
  Empty,
  Loading,
  PageLayout,
  Panel,
  QueryState,
  useListFilters,
  useTabTitle,
} from '@tw/ui';
import { Graph } from '../../charts';
import { Suspense } from 'react';
import { idIn, profileAddress } from '../addresses';
import { NoOrganisation } from '../no-organisation';
import { useRelations } from '../use-relations';
import { LinksPanel } from './links-panel';
import { groups, networkOf } from './network';

const each = 5;

function Relations({ id }: { id: number }) {
  const { filters, setFilter } = useListFilters('open');
  const expanded = (filters.open ?? '').split(',').flatMap((text) => idIn(text) ?? []);
  const query = useRelations({ id, expanded, each });
  const [centre] = query.data ?? [];
  useTabTitle(centre && `图谱 · ${centre.name}`);

  function toggle(picked: number) {
    if (picked === id) return;
    const next = expanded.includes(picked)
      ? expanded.filter((one) => one !== picked)
      : [...expanded, picked];
    if (next.length <= maxExpandedOrganisations) setFilter('open', next.join());
    else toast.info(`最多同时展开 ${maxExpandedOrganisations} 家，请先收起一家`);
  }

  const actions = (
    <>
      {expanded.length > 0 && (
        <Button onClick={() => setFilter('open', undefined)}>全部收起</Button>
      )}
      <ButtonLink variant="outlined" to={profileAddress(id)}>
        企业详情
      </ButtonLink>
    </>
  );

  return (
    <PageLayout
      title={centre?.name ?? '关系图谱'}
      description="关系来自公告中的共同项目，不表示股权或其他关联。"
      actions={actions}
    >
      <QueryState query={query}>
        {(related) => {
          const { links, nodes, edges } = networkOf(related);
          if (links.length === 0)
            return (
              <Empty
                title="没有可画的关系"
                hint="已收录的公告中没有与它往来的单位，可在企业详情中添加监控。"
              />
            );
          return (
            <Box
              sx={{
                display: 'grid',
                gap: 2,
                gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'minmax(0, 3fr) minmax(0, 2fr)' },
              }}
            >
              <Panel title="关系图谱">
                <Box sx={{ height: { xs: '22rem', md: '30rem' } }}>
                  <Suspense fallback={<Loading />}>
                    <Graph
                      label="关系图谱，内容见关系明细"
                      groups={groups}
                      nodes={nodes}
                      edges={edges}
                      onPick={toggle}
                    />
                  </Suspense>
                </Box>
                <Typography variant="caption" color="textSecondary">
                  共 {centre?.total} 条直接关系，每类画出共同项目最多的 {each}{' '}
                  家。点击圆点展开或收起，可拖动、缩放。
                </Typography>
              </Panel>
              <LinksPanel centreId={id} links={links} expanded={expanded} onToggle={toggle} />
            </Box>
          );
        }}
      </QueryState>
    </PageLayout>
  );
}

export default function GraphPage() {
  const id = idIn(useListFilters('id').filters.id);
  return id ? <Relations id={id} /> : <NoOrganisation />;
}
