import Button from '@mui/material/Button';
import { relationLabels } from '@tw/contract-insight';
import { Aside, DataTable, Panel, TextLink } from '@tw/ui';
import { saveFigures } from '../../charts';
import { historyAddress, profileAddress } from '../addresses';
import type { NetworkLink } from './network';

interface Props {
  centreId: number;
  links: NetworkLink[];
  expanded: number[];
  onToggle: (id: number) => void;
}

const relationOf = ({ from, relation }: NetworkLink) => `${from.name}的${relationLabels[relation]}`;

export function LinksPanel({ centreId, links, expanded, onToggle }: Props) {
  const save = () =>
    saveFigures('关系图谱', {
      dimension: '关系',
      rows: links,
      labelOf: (link) => `${relationOf(link)}：${link.name}`,
      measures: [
        { label: '共同项目', unit: 'count', of: ({ projects }) => projects },
        { label: '公告', unit: 'count', of: ({ notices }) => notices },
      ],
    });

  const named = (link: NetworkLink) => (
    <>
      <TextLink to={profileAddress(link.id)}>{link.name}</TextLink>
      <Aside>{link.from.id === centreId ? relationLabels[link.relation] : relationOf(link)}</Aside>
    </>
  );

  const projects = ({ from, id, relation, projects }: NetworkLink) => (
    <TextLink to={historyAddress(from.id, { basis: 'related', relation, other: id })}>
      {projects} 个
    </TextLink>
  );

  function toggle({ id, name }: NetworkLink) {
    const action = expanded.includes(id) ? '收起' : '展开';
    return (
      id !== centreId && (
        <Button aria-label={`${action}${name}`} onClick={() => onToggle(id)}>
          {action}
        </Button>
      )
    );
  }

  return (
    <Panel flush title="关系明细" actions={<Button onClick={save}>导出</Button>}>
      <DataTable
        keepsColumns
        label="关系明细"
        rows={links}
        maxHeight="33rem"
        columns={[
          { title: '单位', wraps: true, cell: named },
          { title: '共同项目', align: 'right', cell: projects },
          { title: '操作', align: 'right', cell: toggle },
        ]}
      />
    </Panel>
  );
}
