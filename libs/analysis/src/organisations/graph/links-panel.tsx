import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { relationLabels } from '@tw/contract';
import { Panel } from '@tw/ui';
import { saveFigures } from '@tw/ui/charts';
import { historyAddress, profileAddress } from '../addresses';
import { Listing } from '../listing';
import { TextLink } from '../../text-link';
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
      <Typography component="div" variant="caption" color="textSecondary">
        {link.from.id === centreId ? relationLabels[link.relation] : relationOf(link)}
      </Typography>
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
        <Button aria-label={`${action}${name}`} onClick={() => onToggle(id)} sx={{ minWidth: 0 }}>
          {action}
        </Button>
      )
    );
  }

  return (
    <Panel flush title="关系明细" actions={<Button onClick={save}>导出</Button>}>
      <Listing
        label="关系明细"
        rows={links}
        maxHeight="33rem"
        columns={[
          { title: '单位', cell: named },
          { title: '共同项目', numeric: true, cell: projects },
          { title: '操作', numeric: true, cell: toggle },
        ]}
      />
    </Panel>
  );
}
