import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { endpoint } from '@tw/api';
import {
  fitReasonLabels,
  fitVerdictLabels,
  getNoticeFit,
  judgedKinds,
  type NoticeFit,
} from '@tw/contract';
import { Panel, QueryState, useRight, type SlotProps } from '@tw/ui';
import { Link } from 'react-router';
import { UpgradePanel } from '../upgrade-panel';
import { companyPath } from './company-path';
import { FindingList } from './finding-list';
import { RemainingChecks } from './remaining-checks';

const { useQuery: useFit } = endpoint(getNoticeFit).query({
  provides: ({ id }) => ['Company', { type: 'Notices', id }],
  quiet: true,
});

const severities = { eligible: 'success', ineligible: 'error', unknown: 'info' } as const;
const quote = { m: 0, pl: 1.5, borderLeft: 3, borderColor: 'divider', color: 'text.secondary' };

function Verdict({ fit }: { fit: NoticeFit }) {
  const { verdict, reason, groups, clauses, deadline, amended } = fit;
  const hasExpiry = groups.flat().some(({ held }) => held?.expiresOn);
  return (
    <Box sx={{ display: 'grid', gap: 1.5 }}>
      <Alert role="note" severity={severities[verdict]}>
        <strong>{fitVerdictLabels[verdict]}</strong>：{fitReasonLabels[reason]}。
        {hasExpiry && deadline === null && '投标截止时间不详，有效期按今天判断。'}
        {amended && '此后有变更公告，请核对资格条件是否改动。'}
      </Alert>
      {groups.length > 0 && reason !== 'nothingHeld' && <FindingList groups={groups} />}
      {clauses.map((clause) => (
        <Box key={clause} component="blockquote" sx={{ ...quote, typography: 'body2' }}>
          {clause}
        </Box>
      ))}
      <RemainingChecks toCheck={fit.toCheck} />
    </Box>
  );
}

function Judged({ id }: { id: number }) {
  const query = useFit({ id }, { refetchOnMountOrArgChange: true });
  if (query.data === null) return null;
  const edit = (
    <Button component={Link} to={companyPath}>
      {query.data?.reason === 'nothingHeld' ? '登记企业资质' : '企业资质'}
    </Button>
  );
  return (
    <Panel title="我们能投吗" actions={edit}>
      <QueryState query={query}>{(fit) => fit && <Verdict fit={fit} />}</QueryState>
    </Panel>
  );
}

export default function FitPanel({ notice }: SlotProps['noticePanels']) {
  const isAllowed = useRight('bidDesk');
  if (!judgedKinds.includes(notice.kind)) return null;
  if (isAllowed) return <Judged id={notice.id} />;
  return (
    <UpgradePanel title="我们能投吗" lacking="bidDesk">
      升级后，每条招标公告都会与您的企业资质逐项比对，标出“资质符合”或“资质不符”，并列出最可能来投的对手。
    </UpgradePanel>
  );
}
