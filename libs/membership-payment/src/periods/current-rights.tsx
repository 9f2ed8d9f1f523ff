import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { endpoint } from '@tw/api';
import { describeLimit, getMemberPermission, getUserIsSenior, seniorRank } from '@tw/contract';
import { listSubscriptionTypes } from '@tw/contract-subscriptions';
import { LimitFigures } from '@tw/ui';
import { rightLabels, shortProvince } from '@tw/vocabulary';
import { useLevels } from '../levels/level-calls';

const ofLevel = { provides: ['Membership' as const], quiet: true };
const { useQuery: usePermission } = endpoint(getMemberPermission).query(ofLevel);
const { useQuery: useOpenTypes } = endpoint(listSubscriptionTypes).query(ofLevel);
const { useQuery: useIsSenior } = endpoint(getUserIsSenior).query(ofLevel);

/** What the level in use allows, what holds outside its provinces, and what the senior level would add. */
export function CurrentRights() {
  const { data: permission } = usePermission();
  const { data: types = [] } = useOpenTypes();
  const { data: isSenior = true } = useIsSenior();
  const senior = useLevels().data?.sysMemberlevelList.find(({ rank }) => rank === seniorRank);
  if (!permission) return null;

  const { rights, provinces, baseRights } = permission;
  const added = senior?.rights.granted.filter((right) => !rights.granted.includes(right)) ?? [];
  const lines = [
    types.length > 0 && `可建的订阅：${types.map(({ label }) => label).join('、')}`,
    provinces &&
      `${provinces.map(shortProvince).join('、')}以外：每日公告全文 ${describeLimit(baseRights, 'fullNoticesPerDay')}，历史公告 ${describeLimit(baseRights, 'historyDays')}`,
    !isSenior &&
      added.length > 0 &&
      `${senior?.mlevelname}另有：${added.map((right) => rightLabels[right]).join('、')}`,
  ];
  return (
    <Box sx={{ mb: 1.5 }}>
      <Typography variant="h3" sx={{ mb: 1 }}>
        当前权益
      </Typography>
      <LimitFigures rights={rights} />
      <Box component="ul" sx={{ m: 0, mt: 1.5, pl: 2.5 }}>
        {lines.map((line) => line && <li key={line}>{line}</li>)}
      </Box>
    </Box>
  );
}
