import Alert from '@mui/material/Alert';
import { noticePath, type SideAnalysis } from '@tw/contract';
import { formatCount, formatMoney, Panel } from '@tw/ui';
import { formatMeasure } from '@tw/ui/charts';
import { historyAddress } from '../addresses';
import { TextLink } from '../text-link';
import { Stats } from './stats';

export function SideTotals({ id, analysis }: { id: number; analysis: SideAnalysis }) {
  const { side, named, total, shared, suspect } = analysis;
  const deal = side === 'winner' ? '中标' : '成交';
  const to = historyAddress(id, { side, basis: 'deals' });
  const suspectFen = suspect.reduce((sum, { fen }) => sum + fen, 0);
  const consortia =
    shared.deals > 0 &&
    `含联合体中标 ${shared.deals} 次${shared.fen === null ? '' : `、${formatMoney(shared.fen)}`}，按全额计。`;

  return (
    <>
      <Panel>
        <Stats
          stats={[
            {
              label: side === 'winner' ? '中标公告' : '相关公告',
              value: formatCount(named),
              to: historyAddress(id, { side }),
            },
            { label: `${deal}次数`, value: formatCount(total.deals), to },
            { label: `${deal}金额`, value: formatMeasure(total.fen, 'fen'), to },
          ]}
          note={
            <>
              {deal}按标段计，重复公告只计一次；依据 {formatCount(total.notices)} 条公告，其中{' '}
              {formatCount(total.withoutAmount)} 次{deal}没有金额（如按费率报价）。{consortia}
            </>
          }
        />
      </Panel>
      {suspect.length > 0 && (
        <Alert severity="warning">
          以下金额异常大，可能是单位有误或联合体的总价，请核对原文：
          {suspect.map(({ noticeId, fen }, index) => (
            <span key={index}>
              <TextLink to={noticePath({ id: noticeId, collection: 'notice' })}>
                {formatMoney(fen)}
              </TextLink>
              ；
            </span>
          ))}
          不计异常金额时，合计为 {formatMoney((total.fen ?? 0) - suspectFen)}。
        </Alert>
      )}
    </>
  );
}
