import ExpandMore from '@mui/icons-material/ExpandMore';
import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import { noticePath } from '@tw/contract';
import type { Opening } from '@tw/contract-bid-desk';
import { TextLink } from '@tw/ui';
import { formatCount, formatMoney, nameCertificate } from '@tw/vocabulary';
import { useState } from 'react';

const layout = {
  display: 'grid',
  gridTemplateAreas: { xs: '"name name more" "count sum more"', md: '"name bar count sum more"' },
  gridTemplateColumns: { xs: '1fr auto auto', md: '16rem 1fr 5rem 9rem auto' },
  columnGap: 2,
  width: '100%',
  px: 2,
  py: 1,
  font: 'inherit',
  textAlign: 'left',
  '&:hover': { bgcolor: 'action.hover' },
};
const aside = { typography: 'caption', color: 'text.secondary' };

function Examples({ examples }: Pick<Opening, 'examples'>) {
  return (
    <Box sx={{ display: 'grid', gap: 0.5, px: 2, py: 1, bgcolor: 'background.default' }}>
      <Box sx={aside}>其中预算最高的</Box>
      {examples.map(({ id, title, budgetFen }) => (
        <Box key={id} sx={{ display: 'flex', justifyContent: 'space-between', gap: 2 }}>
          <TextLink to={noticePath({ id, collection: 'notice' })}>{title}</TextLink>
          <Box sx={{ flex: 'none' }}>
            {budgetFen === null ? '预算不详' : formatMoney(budgetFen)}
          </Box>
        </Box>
      ))}
    </Box>
  );
}

/** `share` is the length of its bar, from 0 to 1. */
export function OpeningRow({ opening, share }: { opening: Opening; share: number }) {
  const { held, notices, budgetFen, budgeted } = opening;
  const [isOpen, setOpen] = useState(false);
  return (
    <Box component="li" sx={{ borderBottom: 1, borderColor: 'divider' }}>
      <ButtonBase aria-expanded={isOpen} onClick={() => setOpen(!isOpen)} sx={layout}>
        <Box sx={{ gridArea: 'name' }}>
          {nameCertificate(opening)}
          {held && (
            <Box sx={aside}>
              现有{held.grade ?? '资质，未登记等级'}
              {held.expiresOn && `，有效期至 ${held.expiresOn}`}
            </Box>
          )}
        </Box>
        <Box
          sx={{
            gridArea: 'bar',
            display: { xs: 'none', md: 'block' },
            height: 8,
            borderRadius: 1,
            bgcolor: 'primary.light',
          }}
          style={{ width: `${100 * share}%` }}
        />
        <Box sx={{ gridArea: 'count', textAlign: { md: 'right' }, fontWeight: 600 }}>
          +{formatCount(notices)} 条
        </Box>
        <Box sx={{ gridArea: 'sum', textAlign: 'right' }}>
          {budgeted > 0 ? formatMoney(budgetFen) : '预算不详'}
          {budgeted > 0 && <Box sx={aside}>{formatCount(budgeted)} 条的预算</Box>}
        </Box>
        <ExpandMore color="action" sx={{ gridArea: 'more', rotate: isOpen ? '180deg' : 'none' }} />
      </ButtonBase>
      {isOpen && <Examples examples={opening.examples} />}
    </Box>
  );
}
