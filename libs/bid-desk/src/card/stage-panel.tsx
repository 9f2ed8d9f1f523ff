import { bidRegime, bidRegimeLabels, type BidCard } from '@tw/contract-bid-desk';
import { Picker, FilterBar, Panel } from '@tw/ui';
import { distinct } from '@tw/vocabulary';
import { useChangeCard } from '../desk-calls';
import { OtherBids } from '../other-bids';
import { StageSelect } from '../stage-select';

export function StagePanel({ card }: { card: BidCard }) {
  const { id, owner, team, regime, manager, builders } = card;
  const [change] = useChangeCard();
  const seen = { ownerId: owner.userId, regime, manager };
  const listed = team.find(({ userId }) => userId === owner.userId);
  // An owner who has lost their seat is still the owner.
  const people = listed ? team : [...team, owner];

  return (
    <Panel flush>
      <FilterBar>
        <StageSelect card={card} label="阶段" />
        <Picker
          label="负责人"
          options={people}
          labelOf={({ name }) => name}
          value={listed ?? owner}
          onChange={({ userId }) => change({ id, ownerId: userId, seen })}
          sx={{ minWidth: '6.6rem' }}
        />
        <Picker
          label="项目经理"
          options={[null, ...distinct([...builders, manager])]}
          labelOf={(name) => name ?? '未确定'}
          value={manager}
          onChange={(name) => change({ id, manager: name, seen })}
          sx={{ minWidth: '6.6rem' }}
        />
        <Picker
          label="适用法规"
          options={[null, ...bidRegime.options]}
          labelOf={(option) => (option ? bidRegimeLabels[option] : '未确定')}
          value={regime}
          onChange={(option) => change({ id, regime: option, seen })}
          sx={{ minWidth: '6.6rem' }}
        />
      </FilterBar>
      <OtherBids bids={card.otherBids} />
    </Panel>
  );
}
