import { paths } from '@tw/contract';
import Box from '@mui/material/Box';
import Chip from '@mui/material/Chip';
import type { Openings } from '@tw/contract-bid-desk';
import { ButtonLink, Panel } from '@tw/ui';
import { formatCount, formatMoney, nameCertificate } from '@tw/vocabulary';

function noteOn({ known, lapsed }: Openings['holdings'][number]) {
  if (lapsed) return '（已到期）';
  return known ? '' : '（不在资质目录中）';
}

/** What the company holds, and what that already opens. */
export function HoldingsPanel({ holdings, eligible, judged }: Openings) {
  const edit = (
    <ButtonLink to={paths.company}>{holdings.length > 0 ? '修改资质' : '登记企业资质'}</ButtonLink>
  );
  return (
    <Panel title="现有资质" actions={edit}>
      {holdings.length === 0 ? (
        <Box sx={{ color: 'text.secondary' }}>
          还没有登记资质，下面按一项资质都没有来计算。登记后，只算现在还不能投的。
        </Box>
      ) : (
        <>
          <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mb: 1.5 }}>
            {holdings.map((held, at) => (
              <Chip
                key={at}
                variant="outlined"
                color={noteOn(held) ? 'warning' : 'default'}
                label={nameCertificate(held) + noteOn(held)}
              />
            ))}
          </Box>
          写明资质要求的 {formatCount(judged)} 条公告中，已符合{' '}
          <strong>{formatCount(eligible.notices)}</strong> 条
          {eligible.budgeted > 0 && (
            <>
              ，已知预算合计 <strong>{formatMoney(eligible.budgetFen)}</strong>
            </>
          )}
          。
        </>
      )}
    </Panel>
  );
}
