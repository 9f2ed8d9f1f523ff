import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { OwnerRecord } from '@tw/contract-bid-desk';
import { awardKinds } from '@tw/contract-exports';
import { emptyQuery, searchAddress } from '@tw/notice-screens';
import { TextLink } from '@tw/ui';

function conclusionOf({ projects, firms, toRepeatWinners }: OwnerRecord) {
  const seen = `已收录 ${projects} 个定标项目，由 ${firms} 家企业中标`;
  if (toRepeatWinners === null) return `${seen}。项目太少，不作判断。`;
  const share = Math.round((toRepeatWinners / projects) * 100);
  return `${seen}；其中 ${toRepeatWinners} 个（${share}%）给了不止一次中标的企业。`;
}

function Record({ owner }: { owner: OwnerRecord }) {
  const awards = searchAddress({
    ...emptyQuery('notice'),
    kinds: awardKinds,
    parties: [{ role: 'owner', name: owner.name }],
  });
  return (
    <>
      <div>
        {conclusionOf(owner)}
        <TextLink to={awards} underline="always">
          查看中标公告
        </TextLink>
      </div>
      <Box sx={{ color: 'text.secondary', typography: 'body2' }}>
        {owner.repeatWinners.map(({ name, projects }) => `${name} ${projects} 个`).join('、')}
      </Box>
    </>
  );
}

export function OwnerSummary({ owner }: { owner: OwnerRecord | null }) {
  return (
    <Box sx={{ display: 'grid', gap: 0.5 }}>
      <Typography variant="h3">这家业主常选谁</Typography>
      {owner?.projects ? (
        <Record owner={owner} />
      ) : (
        <Box sx={{ color: 'text.secondary' }}>
          未知：{owner ? '尚未收录这家业主的其他中标结果。' : '未从公告中读到招标人。'}
        </Box>
      )}
    </Box>
  );
}
