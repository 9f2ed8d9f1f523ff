import { paths } from '@tw/contract';
import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import { endpoint } from '@tw/api';
import { getNoticeFit, type NoticeFit } from '@tw/contract-bid-desk';
import {
  ButtonLink,
  Inline,
  Panel,
  QueryState,
  StatusChip,
  useRight,
  type SlotProps,
} from '@tw/ui';
import { fitReasonLabels, fitVerdictLabels, judgedKinds, leavesOf } from '@tw/vocabulary';
import { UpgradePanel } from '../upgrade-panel';
import { FindingList } from './finding-list';
import { RemainingChecks } from './remaining-checks';

const { useQuery: useFit } = endpoint(getNoticeFit).query({
  provides: ({ id }) => ['Company', { type: 'Notices', id }],
  quiet: true,
});

const severities = { eligible: 'success', ineligible: 'error', unknown: 'info' } as const;
const tones = { eligible: 'good', ineligible: 'bad', unknown: 'waiting' } as const;
const quote = { m: 0, pl: 1.5, borderLeft: 3, borderColor: 'divider', color: 'text.secondary' };

const mostNames = 6;

function LotFindings({ names, verdict, reason, finding }: NoticeFit['lots'][number]) {
  const more = names.length > mostNames ? `等 ${names.length} 个标段` : '';
  const title = names.slice(0, mostNames).join('、') + more;
  return (
    <Box role="group" aria-label={`${title}资质比对`} sx={{ display: 'grid', gap: 0.5 }}>
      {title && (
        <Inline>
          <strong>{title}</strong>
          <StatusChip label={fitVerdictLabels[verdict]} tone={tones[verdict]} />
        </Inline>
      )}
      {finding ? <FindingList finding={finding} /> : title && fitReasonLabels[reason]}
    </Box>
  );
}

function Verdict({ fit }: { fit: NoticeFit }) {
  const { verdict, reason, lots, clauses, deadline, amended } = fit;
  const hasExpiry = lots.some(({ finding }) =>
    leavesOf(finding).some((leaf) => leaf.type !== 'unread' && leaf.held?.expiresOn),
  );
  const isPartly = verdict === 'eligible' && lots.some((lot) => lot.verdict !== verdict);
  return (
    <Box sx={{ display: 'grid', gap: 1.5 }}>
      <Alert role="note" severity={severities[verdict]}>
        <strong>{fitVerdictLabels[verdict]}</strong>：
        {isPartly ? '企业资质满足部分标段的资质要求' : fitReasonLabels[reason]}。
        {hasExpiry && deadline === null && '投标截止时间不详，有效期按今天判断。'}
        {amended && '资质要求已变更：按变更后的要求判断，下面引用的是原公告。'}
      </Alert>
      {reason !== 'nothingHeld' && lots.map((lot, at) => <LotFindings key={at} {...lot} />)}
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
  const reason = query.data?.reason;
  const edit = (
    <ButtonLink to={paths.company}>
      {reason === 'nothingHeld'
        ? '登记企业资质'
        : reason === 'licencesUnlisted'
          ? '登记许可证'
          : '企业资质'}
    </ButtonLink>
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
