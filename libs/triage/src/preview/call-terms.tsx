import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { NoticeContent } from '@tw/contract';
import { formatMinute, Particulars } from '@tw/ui';
import {
  deadlineLabels,
  deadlineName,
  describeDemand,
  formatMoney,
  gate,
  gateLabels,
  grouped,
  nameLots,
  type BidLot,
} from '@tw/vocabulary';

const longestText = 20_000;

/** Today's terms, and then the notice's own words. */
export function CallTerms({
  content: { facts, lots, deadlines, body },
}: {
  content: NoticeContent;
}) {
  /** A term once where the lots agree, and otherwise for each of them. */
  function ofLots(wordsOf: (lot: BidLot) => string | null) {
    const groups = [...grouped(lots, wordsOf)];
    return groups
      .flatMap(([words, some]) => {
        if (words === null || groups.length === 1) return words ?? [];
        return `${nameLots(some.map(({ name }) => name ?? ''))}：${words}`;
      })
      .join('\n');
  }

  const dates = deadlineName.options.map((name) => {
    const at = deadlines[name];
    return [deadlineLabels[name], at !== null && formatMinute(at).replace(' 00:00', '')];
  });
  const gates = gate.options.map((name) => [
    gateLabels[name],
    ofLots(({ requirements }) => requirements[name]),
  ]);

  return (
    <>
      <Particulars
        of={{
          招标人: facts.buyer,
          招标范围: ofLots(({ scope }) => scope),
          资质要求: ofLots(({ requirements: { demand } }) => demand && describeDemand(demand)),
          ...Object.fromEntries(gates),
          保证金: ofLots(({ depositFen }) =>
            depositFen === null ? null : formatMoney(depositFen),
          ),
          ...Object.fromEntries(dates),
        }}
      />
      {body.text && <Typography variant="h3">公告原文</Typography>}
      <Box sx={{ whiteSpace: 'pre-wrap' }}>
        {body.text.slice(0, longestText)}
        {body.text.length > longestText && '\n……其余请打开公告查看'}
      </Box>
    </>
  );
}
