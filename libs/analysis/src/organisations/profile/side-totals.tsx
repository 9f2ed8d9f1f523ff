import Alert from '@mui/material/Alert';
import { noticePath, sideTotals, type SideAnalysis } from '@tw/contract';
import { formatMoney, Panel, TextLink } from '@tw/ui';
import { Stats } from '../../stats';
import { historyAddress } from '../addresses';

export function SideTotals({ id, analysis }: { id: number; analysis: SideAnalysis }) {
  const { side, suspect } = analysis;
  const { named, deals, amount, note, withoutSuspect } = sideTotals(analysis);
  const to = historyAddress(id, { side, basis: 'deals' });

  return (
    <>
      <Panel>
        <Stats
          stats={[
            { ...named, to: historyAddress(id, { side }) },
            { ...deals, to },
            { ...amount, to },
          ]}
          note={note}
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
          {withoutSuspect}
        </Alert>
      )}
    </>
  );
}
