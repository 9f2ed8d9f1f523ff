import Link from '@mui/material/Link';
import TableCell from '@mui/material/TableCell';
import TableRow from '@mui/material/TableRow';
import { noticeKinds, noticePath, shortProvince, type NoticeSummary } from '@tw/contract';
import { formatDay, formatMoney, MarkedText } from '@tw/ui';
import { Link as RouterLink } from 'react-router';

export const awardHeadings = ['项目', '中标人', '中标金额', '招标人', '地区', '类型', '发布日期'];

const oneLine = { whiteSpace: 'nowrap' };
const unknown = '—';

/** A summary falls back to the budget, which must not pass for what was awarded. */
const awarded = ({ amountKind, amountFen, awardRate }: NoticeSummary) =>
  amountKind === 'award' && amountFen !== null ? formatMoney(amountFen) : (awardRate ?? unknown);

export function AwardRow({ award }: { award: NoticeSummary }) {
  const { title, titleHits, winners, buyer, province, city, kind, publishedAt } = award;
  return (
    <TableRow hover>
      <TableCell sx={{ minWidth: '14rem', width: '34%' }}>
        <Link component={RouterLink} to={noticePath(award)} underline="hover">
          <MarkedText text={title} hits={titleHits} />
        </Link>
      </TableCell>
      <TableCell sx={{ minWidth: '9rem' }}>
        {winners.slice(0, 3).join('、') || unknown}
        {winners.length > 3 && ` 等 ${winners.length} 家`}
      </TableCell>
      <TableCell align="right" sx={{ minWidth: '6rem', fontWeight: 600 }}>
        {awarded(award)}
      </TableCell>
      <TableCell sx={{ minWidth: '9rem' }}>{buyer ?? unknown}</TableCell>
      <TableCell sx={oneLine}>
        {province ? `${shortProvince(province)} ${city === province ? '' : (city ?? '')}` : unknown}
      </TableCell>
      <TableCell sx={oneLine}>{noticeKinds[kind].label}</TableCell>
      <TableCell sx={oneLine}>{publishedAt === null ? unknown : formatDay(publishedAt)}</TableCell>
    </TableRow>
  );
}
