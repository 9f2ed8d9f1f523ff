import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { NoticeContent } from '@tw/contract';
import { formatMinute, Particulars, Slot, type SlotProps } from '@tw/ui';
import {
  deadlineLabels,
  deadlineName,
  describeDemand,
  formatMoney,
  gate,
  gateLabels,
  grouped,
  judgedKinds,
  nameLots,
  termFields,
  valueAt,
  type BidLot,
} from '@tw/vocabulary';

const longestText = 20_000;

/** Today's terms, and then the notice's own words. */
export function CallTerms({ id, content }: { id: number; content: NoticeContent }) {
  const { facts, lots, deadlines, body } = content;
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
  const unjudged = (
    <Particulars
      of={{
        资质要求: ofLots(({ requirements: { demand } }) => demand && describeDemand(demand)),
        ...Object.fromEntries(gates),
      }}
    />
  );
  const cite: SlotProps['noticeAnswer']['cite'] = (field, name, words) => {
    const value = valueAt(lots.find((lot) => lot.name === name) ?? lots[0] ?? {}, field);
    return value == null ? null : words || termFields[field].format(value);
  };

  return (
    <>
      <Particulars
        of={{
          招标人: facts.buyer,
          招标范围: ofLots(({ scope }) => scope),
          保证金: ofLots(({ depositFen }) =>
            depositFen === null ? null : formatMoney(depositFen),
          ),
          ...Object.fromEntries(dates),
        }}
      />
      {judgedKinds.includes(facts.kind) ? (
        <Slot name="noticeAnswer" props={{ notice: { id }, cite, unjudged }} otherwise={unjudged} />
      ) : (
        unjudged
      )}
      {body.text && <Typography variant="h3">公告原文</Typography>}
      <Box sx={{ whiteSpace: 'pre-wrap' }}>
        {body.text.slice(0, longestText)}
        {body.text.length > longestText && '\n……其余请打开公告查看'}
      </Box>
    </>
  );
}
