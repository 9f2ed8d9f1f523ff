import Box from '@mui/material/Box';
import {
  bidDateMark,
  formatBidDate,
  nameBidDate,
  type BidCardSummary,
} from '@tw/contract-bid-desk';
import { Aside, formatDay, useNow } from '@tw/ui';
import { TimeLeft } from '../time-left';

/** The next date, and the close of bids where that comes later or has passed. */
export function NextDate({ card }: { card: BidCardSummary }) {
  const { nextDate, bidsCloseAt, unsettled, suspended } = card;
  const now = useNow();
  if (unsettled) return <div>已有结果，请核对是否中标</div>;
  if (!nextDate) {
    if (suspended) return <Aside>时间另行通知</Aside>;
    if (bidsCloseAt === null) return <Aside>截止时间不详</Aside>;
    return <Aside>{bidsCloseAt > now ? '没有待办日期' : `${formatDay(bidsCloseAt)} 已截止`}</Aside>;
  }
  return (
    <>
      <div>
        {nameBidDate(nextDate)}
        {bidDateMark(nextDate)} <TimeLeft until={nextDate.at} />
      </div>
      <Aside>
        {formatBidDate(nextDate)}
        {bidsCloseAt !== null && bidsCloseAt > nextDate.at && (
          <>
            ，
            <Box component="span" sx={{ whiteSpace: 'nowrap' }}>
              {formatDay(bidsCloseAt).slice(5)} 投标截止
            </Box>
          </>
        )}
      </Aside>
    </>
  );
}
