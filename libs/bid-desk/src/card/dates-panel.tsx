import Box from '@mui/material/Box';
import List from '@mui/material/List';
import ListItem from '@mui/material/ListItem';
import { bidDateLabels, bidDateMark, formatBidDate, type BidCard } from '@tw/contract';
import { Aside, formatMinute, Panel, useNow } from '@tw/ui';
import { TimeLeft } from '../time-left';

function DateItem({ date }: { date: BidCard['dates'][number] }) {
  const { name, at, rule, estimate, active, remindAt } = date;
  const isAhead = at > useNow() && active;
  return (
    <ListItem divider sx={{ display: 'block', color: isAhead ? undefined : 'text.secondary' }}>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 1.5 }}>
        <Box sx={{ flex: '1 0 auto', fontWeight: isAhead ? 600 : undefined }}>
          {bidDateLabels[name]}
          {bidDateMark(date)}
        </Box>
        <div>
          {formatBidDate(date)} {active && <TimeLeft until={at} />}
        </div>
      </Box>
      {rule && <Aside>{rule}</Aside>}
      {estimate && <Aside>该年的节假日尚未录入，只扣除了周六、周日</Aside>}
      {remindAt !== null && <Aside>下次提醒：{formatMinute(remindAt)}</Aside>}
    </ListItem>
  );
}

export function DatesPanel({ card: { dates, regime, bidsCloseAt } }: { card: BidCard }) {
  return (
    <Panel flush title="关键日期">
      <List disablePadding aria-label="关键日期">
        {dates.map((date, index) => (
          <DateItem key={index} date={date} />
        ))}
      </List>
      <Box sx={{ px: 2, py: 1 }}>
        <Aside>
          {bidsCloseAt === null && '未能从公告中读出投标截止时间，请查看原文。'}
          {regime
            ? '推算的日期仅供参考，以招标文件为准；适用法规不对时可在上方修改。'
            : '选择适用法规后，可推算异议、质疑和保证金退还的期限。'}
        </Aside>
      </Box>
    </Panel>
  );
}
