import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { formatMeasure } from '@tw/charts';
import { leastForSpread, type PriceComparison } from '@tw/contract-bid-desk';
import { DataTable, type Column } from '@tw/ui';
import { formatMoney } from '@tw/vocabulary';
import { Disclosure } from './disclosure';
import { PastNoticeLink } from './past-notice-link';

type Project = PriceComparison['projects'][number];

const percent = (share: number) => formatMeasure(share, 'share');

const columnsFor = (yardstick: string): Column<Project>[] => [
  { title: '项目', cell: (project) => <PastNoticeLink {...project} />, wraps: true },
  { title: '比例', cell: (one) => percent(one.priceFen / one.yardstickFen), align: 'right' },
  { title: '中标价', cell: ({ priceFen }) => formatMoney(priceFen), align: 'right' },
  { title: yardstick, cell: ({ yardstickFen }) => formatMoney(yardstickFen), align: 'right' },
];

interface Props {
  yardstick: string;
  comparison: PriceComparison;
  /** This tender's own yardstick, where it is known. */
  ownFen?: number | null;
}

export function Comparison({ yardstick, comparison: { spread, projects }, ownFen }: Props) {
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 0.5 }}>
      <Typography variant="h3">中标价占{yardstick}的比例</Typography>
      {spread ? (
        <div>
          中位数 <strong>{percent(spread.median)}</strong>，一半的项目在{' '}
          {percent(spread.lowerQuartile)} 至 {percent(spread.upperQuartile)} 之间（最低{' '}
          {percent(spread.lowest)}，最高 {percent(spread.highest)}）。
          {!!ownFen &&
            `按本项目${yardstick}，相当于 ${formatMoney(Math.round(ownFen * spread.lowerQuartile))}至 ${formatMoney(Math.round(ownFen * spread.upperQuartile))}。`}
        </div>
      ) : (
        <Box sx={{ color: 'text.secondary' }}>未知：可比项目不足 {leastForSpread} 个。</Box>
      )}
      {projects.length > 0 && (
        <Disclosure summary={`依据 ${projects.length} 个同类项目`}>
          <DataTable
            label={`可比项目的中标价与${yardstick}`}
            columns={columnsFor(yardstick)}
            rows={projects}
            rowKey={({ id }) => id}
          />
        </Disclosure>
      )}
    </Box>
  );
}
