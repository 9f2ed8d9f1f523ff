import Box from '@mui/material/Box';
import { endpoint } from '@tw/api';
import { getRivals, type Rivals } from '@tw/contract-bid-desk';
import { Panel, QueryState, useRight, type SlotProps } from '@tw/ui';
import { formatCount, judgedKinds } from '@tw/vocabulary';
import { BidderList } from './bidder-list';
import { OwnerSummary } from './owner-summary';

const { useQuery: useRivals } = endpoint(getRivals).query({ provides: ['Company'], quiet: true });

/** Under this many past projects, the order says little. */
const thin = 30;

function basisOf({ projects, placed, bidders }: Rivals) {
  if (projects === 0) return '未知：这一带尚未收录候选人公示或中标结果。';
  const where = placed ? '附近' : '各地（本公告地区不详）';
  if (bidders.length === 0)
    return `所知太少：${where} ${formatCount(projects)} 个已开标项目中，没有哪家企业有足够的同类记录。`;
  const caution = projects < thin ? '样本很少，排序仅供参考。' : '这是推测，不是报名名单。';
  return `按${where} ${formatCount(projects)} 个已开标项目推测，只列做过同类项目的企业，最可能的在前。${caution}`;
}

function Likely({ id }: { id: number }) {
  const query = useRivals({ id });
  return (
    <Panel title="可能的对手">
      <QueryState query={query}>
        {(rivals) => (
          <Box sx={{ display: 'grid', gap: 1.5 }}>
            <Box sx={{ color: 'text.secondary' }}>{basisOf(rivals)}</Box>
            {rivals.bidders.length > 0 && <BidderList bidders={rivals.bidders} />}
            <OwnerSummary owner={rivals.owner} />
          </Box>
        )}
      </QueryState>
    </Panel>
  );
}

export default function RivalsPanel({ notice }: SlotProps['noticePanels']) {
  const isAllowed = useRight('bidDesk');
  return isAllowed && judgedKinds.includes(notice.kind) && <Likely id={notice.id} />;
}
