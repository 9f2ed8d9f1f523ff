import Box from '@mui/material/Box';
import { limitWords } from '@tw/contract';
import type { BusinessOverview } from '@tw/contract-office';
import { Aside, Panel } from '@tw/ui';
import { formatCount, rightLabels } from '@tw/vocabulary';

type Tally = BusinessOverview['topPages'];

const lackLabels = new Map<string, string>([
  ...Object.entries(rightLabels),
  ...Object.entries(limitWords).map(([limit, { label }]) => [limit, label] as const),
]);

function TallyPanel({ title, rows, note }: { title: string; rows: Tally; note: string }) {
  const most = Math.max(1, ...rows.map(({ members }) => members));
  return (
    <Panel title={title}>
      <Box
        component="ol"
        aria-label={title}
        sx={{ display: 'grid', gap: 1.25, m: 0, mb: 1.5, p: 0, listStyle: 'none' }}
      >
        {rows.map(({ name, members }) => (
          <li key={name}>
            <Box sx={{ display: 'flex', justifyContent: 'space-between', gap: 1 }}>
              <Box sx={{ overflowWrap: 'anywhere' }}>{name}</Box>
              <Box sx={{ flex: 'none' }}>{formatCount(members)} 人</Box>
            </Box>
            <Box sx={{ mt: 0.25, borderRadius: 1, bgcolor: 'action.hover' }}>
              <Box
                style={{ width: `${(100 * members) / most}%` }}
                sx={{ height: 6, borderRadius: 1, bgcolor: 'primary.light' }}
              />
            </Box>
          </li>
        ))}
      </Box>
      <Aside>{rows.length > 0 ? note : '这段时间没有记录。'}</Aside>
    </Panel>
  );
}

export function UsagePanels({
  overview: { funnel, topPages, topLacks },
}: {
  overview: BusinessOverview;
}) {
  const steps = [
    { name: '访问工作台', members: funnel.visited },
    { name: '查看会员价格', members: funnel.sawOffer },
    { name: '生成订单', members: funnel.ordered },
    { name: '完成付款', members: funnel.paid },
  ];
  const lacks = topLacks.map((lack) => ({ ...lack, name: lackLabels.get(lack.name) ?? lack.name }));
  return (
    <>
      <TallyPanel title="付费漏斗" rows={steps} note="每一步只计走过上一步的会员，员工不计。" />
      <TallyPanel title="常用页面" rows={topPages} note="按访问人数排列。" />
      <TallyPanel title="想要而没有的权益" rows={lacks} note="会员因缺少它而看到了升级提示。" />
    </>
  );
}
