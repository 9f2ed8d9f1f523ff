import Box from '@mui/material/Box';
import type { Openings } from '@tw/contract-bid-desk';
import { Empty, Panel, Toggles } from '@tw/ui';
import { formatCount, nameCertificate } from '@tw/vocabulary';
import { OpeningRow } from './opening-row';

export type Measure = 'notices' | 'budgetFen';

interface Props {
  found: Openings;
  by: Measure;
  onOrder: (by: Measure) => void;
}

export function OpeningsPanel({
  found: { items, from, total, examined, judged },
  by,
  onOrder,
}: Props) {
  const longest = Math.max(1, ...items.map((opening) => opening[by]));
  const order = (
    <Toggles
      label="排序"
      choices={{ notices: '按条数', budgetFen: '按预算' }}
      value={by}
      onChange={onOrder}
    />
  );
  return (
    <Panel flush title="再添一项，能多投多少" actions={order}>
      {items.length === 0 ? (
        <Empty
          title={judged === 0 ? '近一年没有写明资质要求的公告' : '没有只差一项资质的公告'}
          hint="可以换一个地区，或扩大到全国。"
        />
      ) : (
        <Box component="ol" sx={{ m: 0, p: 0, listStyle: 'none' }}>
          {items.map((opening) => (
            <OpeningRow
              key={nameCertificate(opening)}
              opening={opening}
              share={opening[by] / longest}
            />
          ))}
        </Box>
      )}
      <Box sx={{ px: 2, py: 1.5, typography: 'caption', color: 'text.secondary' }}>
        {from} 以来收录招标和资格预审公告 {formatCount(total)} 条，
        {examined < total && `只统计最新的 ${formatCount(examined)} 条，`}
        其中 {formatCount(judged)}{' '}
        条读到了资质要求。高等级包含低等级能投的，各行不能相加；同一笔预算只计一次；只比对企业资质，不含人员和业绩。
      </Box>
    </Panel>
  );
}
