import MenuItem from '@mui/material/MenuItem';
import TextField from '@mui/material/TextField';
import { bidRegime, bidRegimeLabels, type BidCard } from '@tw/contract-bid-desk';
import { FilterBar, Panel } from '@tw/ui';
import { useChangeCard } from '../desk-calls';
import { StageSelect } from '../stage-select';

export function StagePanel({ card }: { card: BidCard }) {
  const { id, owner, team, regime } = card;
  const [change] = useChangeCard();
  const seen = { ownerId: owner.userId, regime };
  // An owner who has lost their seat is still the owner.
  const people = team.some(({ userId }) => userId === owner.userId) ? team : [...team, owner];

  return (
    <Panel flush>
      <FilterBar>
        <StageSelect card={card} label="阶段" />
        <TextField
          select
          label="负责人"
          value={owner.userId}
          onChange={({ target }) => void change({ id, ownerId: Number(target.value), seen })}
          sx={{ minWidth: '6.6rem' }}
        >
          {people.map(({ userId, name }) => (
            <MenuItem key={userId} value={userId}>
              {name}
            </MenuItem>
          ))}
        </TextField>
        <TextField
          select
          label="适用法规"
          value={regime ?? 'unknown'}
          onChange={({ target }) =>
            void change({ id, regime: bidRegime.safeParse(target.value).data ?? null, seen })
          }
          sx={{ minWidth: '6.6rem' }}
        >
          <MenuItem value="unknown">未确定</MenuItem>
          {bidRegime.options.map((option) => (
            <MenuItem key={option} value={option}>
              {bidRegimeLabels[option]}
            </MenuItem>
          ))}
        </TextField>
      </FilterBar>
    </Panel>
  );
}
