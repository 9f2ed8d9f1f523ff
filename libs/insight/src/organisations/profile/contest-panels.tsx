import Typography from '@mui/material/Typography';
import { formatMeasure, shortlistingsNote } from '@tw/charts';
import type { OutputOf } from '@tw/contract';
import { fewestCases, type getOrganisation } from '@tw/contract-insight';
import { Panel } from '@tw/ui';
import { formatCount } from '@tw/vocabulary';
import { Stats } from '../../stats';
import { historyAddress } from '../addresses';

interface Props {
  profile: OutputOf<typeof getOrganisation>;
}

const thin = `已有结果的项目不足 ${fewestCases} 个，样本太少，不作结论。`;

export function ShortlistPanel({ profile: { id, shortlistings } }: Props) {
  const { listed, decided, won, rate } = shortlistings;
  const to = historyAddress(id, { basis: 'decided' });
  return (
    <Panel title="入围后中标率">
      <Stats
        stats={[
          {
            label: '入围项目',
            value: formatCount(listed),
            to: historyAddress(id, { basis: 'listed' }),
          },
          { label: '已有结果', value: formatCount(decided), to },
          { label: '其中中标', value: formatCount(won), to },
          { label: '中标率', value: rate === null ? '样本不足' : formatMeasure(rate, 'share'), to },
        ]}
        note={`${shortlistingsNote}${rate === null ? thin : ''}`}
      />
    </Panel>
  );
}

function whyNoRecord({ id, myCompany, headToHead }: Props['profile']) {
  if (myCompany === null) return '为账户填写公司全称后，这里显示双方同场竞标的胜负。';
  if (headToHead === null) return `已收录的公告中没有“${myCompany}”，请核对公司名称是否为全称。`;
  return headToHead.id === id ? '这是您自己的公司。' : `未发现与${myCompany}同场入围的项目。`;
}

export function HeadToHeadPanel({ profile }: Props) {
  const record = profile.headToHead;
  if (!record?.met)
    return (
      <Panel title="与我司交锋">
        <Typography color="textSecondary">{whyNoRecord(profile)}</Typography>
      </Panel>
    );

  const to = historyAddress(profile.id, { basis: 'met', other: record.id });
  const counts = {
    同场项目: record.met,
    已有结果: record.decided,
    我司中标: record.myWins,
    对方中标: record.theirWins,
  };
  return (
    <Panel title="与我司交锋">
      <Stats
        stats={Object.entries(counts).map(([label, count]) => ({
          label,
          value: formatCount(count),
          to,
        }))}
        note={`与${record.name}入围同一标段的项目，不含双方组成联合体的。${record.decided < fewestCases ? thin : ''}`}
      />
    </Panel>
  );
}
