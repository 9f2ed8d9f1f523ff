import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import { endpoint } from '@tw/api';
import { paths } from '@tw/contract';
import { getNoticeFit, type NoticeFit } from '@tw/contract-bid-desk';
import { FitTag } from '@tw/notice-screens';
import { ButtonLink, Panel, QueryState, useRight, type SlotProps } from '@tw/ui';
import {
  fitLabelOf,
  fitReasonLabels,
  gateLabels,
  leavesOf,
  nameLots,
  outlookOf,
  type Gate,
} from '@tw/vocabulary';
import { OtherBids } from '../other-bids';
import { UpgradePanel } from '../upgrade-panel';
import { GateList } from './gate-list';

type Props = SlotProps['noticeAnswer'];

const { useQuery: useFit } = endpoint(getNoticeFit).query({
  provides: ({ id }) => ['Company', 'BidCards', { type: 'Notices', id }],
  quiet: true,
});

const severities = {
  biddable: 'success',
  unchecked: 'info',
  unknown: 'info',
  short: 'warning',
  ineligible: 'error',
} as const;

function explanationOf({ gates, reason }: NoticeFit) {
  if (!gates) return fitReasonLabels[reason];
  const named = (some: Gate[], ending: string) =>
    some.length > 0 ? some.map((gate) => gateLabels[gate]).join('、') + ending : [];
  const open = [named(gates.failed, '不满足'), named(gates.unknown, '还需核对')].flat();
  return open.join('；') || '满足从公告中读到的各项条件';
}

function Verdict({ fit, cite }: { fit: NoticeFit } & Pick<Props, 'cite'>) {
  const { lots, clauses, deadline, amended } = fit;
  const hasExpiry = lots.some(({ finding }) =>
    leavesOf(finding).some((leaf) => leaf.type !== 'unread' && leaf.held?.expiresOn),
  );
  const isPartly = lots.some((lot) => outlookOf(lot) !== outlookOf(fit));
  return (
    <Box sx={{ display: 'grid', gap: 1.5 }}>
      <Alert role="note" severity={severities[outlookOf(fit)]}>
        <strong>{fitLabelOf(fit)}</strong>：{explanationOf(fit)}。
        {isPartly && '各标段结论不同，这是其中最好的。'}
        {hasExpiry && deadline === null && '投标截止时间不详，有效期按今天判断。'}
        {amended && '资质要求已变更：按变更后的要求判断，下面引用的是原公告。'}
      </Alert>
      <OtherBids bids={fit.otherBids} />
      {lots.map((lot, at) => {
        const gates = <GateList key={at} lot={lot} clauses={clauses} cite={cite} />;
        if (lots.length === 1) return gates;
        return (
          <details key={at} open={at === 0} aria-label={`${nameLots(lot.names)}的条件`}>
            <Box component="summary" sx={{ cursor: 'pointer', pb: 0.5 }}>
              <strong>{nameLots(lot.names)}</strong> <FitTag fit={lot} />
            </Box>
            {gates}
          </details>
        );
      })}
    </Box>
  );
}

function Judged({ notice: { id }, cite }: Props) {
  const query = useFit({ id }, { refetchOnMountOrArgChange: true });
  if (query.data === null) return null;
  const reason = query.data?.reason;
  const edit = (
    <ButtonLink to={paths.company}>
      {reason === 'nothingHeld'
        ? '登记企业资质'
        : reason === 'licencesUnlisted'
          ? '登记许可证'
          : '资质、人员与业绩'}
    </ButtonLink>
  );
  return (
    <Panel title="我们能投吗" actions={edit}>
      <QueryState query={query}>{(fit) => fit && <Verdict fit={fit} cite={cite} />}</QueryState>
    </Panel>
  );
}

export default function FitPanel(props: Props) {
  if (useRight('bidDesk')) return <Judged {...props} />;
  return (
    <>
      {props.unjudged}
      <UpgradePanel title="我们能投吗" lacking="bidDesk">
        升级后，每条招标公告都会与您的资质、人员和业绩逐项比对，标出能不能投，并列出最可能来投的对手。
      </UpgradePanel>
    </>
  );
}
