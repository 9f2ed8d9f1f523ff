import Box from '@mui/material/Box';
import List from '@mui/material/List';
import ListItem from '@mui/material/ListItem';
import {
  bidDateMark,
  formatBidDate,
  instantOfBidDate,
  nameBidDate,
  saveBidDate,
  type BidCard,
} from '@tw/contract-bid-desk';
import { Aside, formatMinute, Inline, Panel, useNow } from '@tw/ui';
import { deadlineLabels, doubtLabels } from '@tw/vocabulary';
import { deskMutation } from '../desk-calls';
import { TimeLeft } from '../time-left';
import { AddDateButton, DateButtons, type CardDate } from './date-buttons';
import { Overruling } from './overruling';

const useChooseDate = deskMutation(saveBidDate);

function DateItem({ cardId, date }: { cardId: number; date: CardDate }) {
  const { name, term, lots, at, rule, estimate, active, remindAt, doubt, overruled } = date;
  const isAhead = at > useNow() && active;
  const [choose] = useChooseDate();
  const own = instantOfBidDate(date);
  return (
    <ListItem divider sx={{ display: 'block', color: isAhead ? undefined : 'text.secondary' }}>
      <Inline sx={{ columnGap: 1.5, rowGap: 0 }}>
        <Box sx={{ flex: '1 1 auto', fontWeight: isAhead ? 600 : undefined }}>
          {nameBidDate(date)}
          {bidDateMark(date)}
        </Box>
        <Inline sx={{ gap: 0.5 }}>
          {formatBidDate(date)} {active && <TimeLeft until={at} />}
          {/* A deposit's return is agreed in its own record. */}
          {name !== 'depositReturn' && <DateButtons cardId={cardId} date={date} />}
        </Inline>
      </Inline>
      {rule && <Aside>{rule}</Aside>}
      {doubt && !rule && (
        <Aside>
          {doubtLabels[doubt.reason]}
          {doubt.words && `：“${doubt.words}”`}
        </Aside>
      )}
      {estimate && <Aside>该年的节假日尚未录入，只扣除了周六、周日</Aside>}
      {overruled && (
        <Overruling
          {...overruled}
          source={name in deadlineLabels ? '公告' : '推算'}
          onChoose={(keepsOwn) =>
            choose({ id: cardId, term, lots, at: keepsOwn ? own : null, seen: { at: own } })
          }
        />
      )}
      {remindAt !== null && <Aside>下次提醒：{formatMinute(remindAt)}</Aside>}
    </ListItem>
  );
}

export function DatesPanel({ card }: { card: BidCard }) {
  const { id, dates, regime, suspended } = card;
  const hasClose = dates.some(({ name }) => name === 'bids' || name === 'opening');
  return (
    <Panel flush title="关键日期" actions={<AddDateButton card={card} />}>
      <List disablePadding aria-label="关键日期">
        {dates.map((date) => (
          <DateItem key={date.key} cardId={id} date={date} />
        ))}
      </List>
      <Box sx={{ px: 2, py: 1 }}>
        <Aside>
          {suspended && '暂停期间不提醒公告上的日期，恢复后会通知您。'}
          {!hasClose && !suspended && '未能从公告中读出投标截止时间，请查看原文后添加。'}
          {regime
            ? '推算的日期仅供参考，以招标文件为准；适用法规不对时可在上方修改。'
            : '选择适用法规后，可推算异议、质疑和保证金退还的期限。'}
        </Aside>
      </Box>
    </Panel>
  );
}
