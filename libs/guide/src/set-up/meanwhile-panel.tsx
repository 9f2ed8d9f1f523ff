import Box from '@mui/material/Box';
import { paths } from '@tw/contract';
import type { Interests } from '@tw/contract-subscriptions';
import { searchAddress } from '@tw/notice-screens';
import { Aside, ButtonLink, Inline, Panel, QueryState, TextLink, type SlotProps } from '@tw/ui';
import { describeRegions, formatCount } from '@tw/vocabulary';
import { useGuess, useProposals } from './calls';

const subjects = {
  enterpriseAnalysis: { title: '现在就能看：可能的对手', ofRivals: true },
  marketAnalysis: { title: '现在就能看：与您有关的招标', ofRivals: false },
};

function Finds({ interests, ofRivals }: { interests: Interests; ofRivals: boolean }) {
  const proposals = useProposals(interests);
  return (
    <QueryState query={proposals}>
      {({ items }) => {
        const shown = items.filter(({ type, total }) => total && (type === 'rival') === ofRivals);
        return (
          <Box sx={{ display: 'grid', gap: 1 }}>
            <Aside>
              {describeRegions(interests.regions)} · {interests.industries.join('、')}
              {shown.length === 0 && '：暂时没有找到。请在快速设置里确认企业、地区和行业。'}
            </Aside>
            {shown.map(({ name, why, query, total }) => (
              <Inline key={name}>
                <TextLink to={searchAddress(query)}>{name}</TextLink>
                <Aside>
                  {why} · 共 {formatCount(total)} 条公告
                </Aside>
              </Inline>
            ))}
          </Box>
        );
      }}
    </QueryState>
  );
}

function Guessed({ title, ofRivals }: { title: string; ofRivals: boolean }) {
  const guess = useGuess();
  return (
    <Panel title={title} actions={<ButtonLink to={paths.setUp}>快速设置</ButtonLink>}>
      <QueryState query={guess}>
        {(interests) => <Finds interests={interests} ofRivals={ofRivals} />}
      </QueryState>
    </Panel>
  );
}

/** The guide leads to two pages that a new member's level lacks. This is what it does have of them. */
export default function MeanwhilePanel({ lacking }: SlotProps['lockedPage']) {
  if (lacking !== 'enterpriseAnalysis' && lacking !== 'marketAnalysis') return null;
  return <Guessed {...subjects[lacking]} />;
}
