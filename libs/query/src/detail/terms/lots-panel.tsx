import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import TextField from '@mui/material/TextField';
import type { NoticeContent, NoticeDetail } from '@tw/contract';
import { Tag } from '@tw/notice-screens';
import { Aside, clampLines, formatTimeLeft, Panel, useNow } from '@tw/ui';
import {
  deadlineLabels,
  judgedKinds,
  nextDeadlineOf,
  type BidLot,
  type TermField,
} from '@tw/vocabulary';
import { useMemo, useState } from 'react';
import { FactList, known } from '../facts/fact-list';
import { gateFields, termsOf, timeFields, type Term } from './lot-terms';
import { factOf } from './term-fact';

const allFields: TermField[] = [
  'budgetFen',
  'depositFen',
  ...timeFields,
  'periodDays',
  'scope',
  ...gateFields,
];
/** These stand with each lot even where the lots share them. */
const mainFields: TermField[] = [
  'budgetFen',
  'depositFen',
  'deadlines.bids',
  'periodDays',
  'requirements.demand',
];

const most = { open: 3, listed: 8 };

interface LotProps {
  lot: BidLot;
  terms: Term[];
  isCall: boolean;
  isRunning: boolean;
  startsOpen: boolean;
}

function LotItem({ lot, terms, isCall, isRunning, startsOpen }: LotProps) {
  const now = useNow();
  const [isOpen, setOpen] = useState(startsOpen);
  const name = lot.name ?? '';
  const next = isRunning ? nextDeadlineOf([lot], now) : null;
  const textOf = (wanted: TermField) => terms.find(({ field }) => field === wanted)?.text;
  const outline = [textOf('budgetFen'), textOf('scope'), textOf('requirements.demand')];
  const unread = terms.filter(({ field, text }) => !text && mainFields.includes(field));
  return (
    <Box
      component="details"
      aria-label={name}
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
      sx={{ px: 2, borderBottom: 1, borderColor: 'divider', '&:last-child': { border: 0 } }}
    >
      <Box component="summary" sx={{ cursor: 'pointer', py: 1 }}>
        <strong>{name}</strong> {lot.suspended && <Tag tone="changed">已暂停</Tag>}{' '}
        {lot.doubts.length > 0 && <Tag tone="changed">有待核信息</Tag>}{' '}
        {next && !next.doubtful && (
          <Box component="span" sx={{ color: 'text.secondary' }}>
            {deadlineLabels[next.name]} {formatTimeLeft(next.at, now)}
          </Box>
        )}
        {!isOpen && (
          <Box sx={{ typography: 'body2', color: 'text.secondary', ...clampLines(2) }}>
            {outline.filter(Boolean).join(' · ')}
          </Box>
        )}
      </Box>
      {isOpen && (
        <Box sx={{ display: 'grid', gap: 1, pb: 1.5 }}>
          <FactList facts={known(terms.map((term) => factOf(term, isCall, name)))} columns={2} />
          {unread.length > 0 && (
            <Aside>未读到：{unread.map(({ label }) => label).join('、')}</Aside>
          )}
        </Box>
      )}
    </Box>
  );
}

/** Each lot with its main terms and all that sets it apart. A long list is folded, and can be searched. */
export function LotsPanel({ notice, content }: { notice: NoticeDetail; content: NoticeContent }) {
  const [words, setWords] = useState('');
  const [isWhole, setWhole] = useState(false);
  const lots = useMemo(() => {
    const { termOf, shared } = termsOf(content);
    const fields = allFields.filter((field) => mainFields.includes(field) || !shared(field));
    return content.lots.map((lot) => ({ lot, terms: fields.map((field) => termOf(lot, field)) }));
  }, [content]);
  if (lots.length < 2) return null;

  const found = lots.filter(({ lot, terms }) =>
    [lot.name, ...terms.map(({ text }) => text)].some((text) => text?.includes(words.trim())),
  );
  const search = lots.length > most.listed && (
    <TextField
      label="查找标段"
      placeholder="名称、范围或资质"
      value={words}
      sx={{ width: { xs: '11em', md: '16em' } }}
      onChange={({ target }) => setWords(target.value)}
    />
  );
  return (
    <Panel flush title={`${lots.length} 个标段`} actions={search}>
      {found.slice(0, isWhole ? undefined : most.listed).map((one) => (
        <LotItem
          key={one.lot.name}
          {...one}
          isCall={judgedKinds.includes(notice.kind)}
          isRunning={notice.status === 'open'}
          startsOpen={lots.length <= most.open}
        />
      ))}
      {found.length === 0 && <Box sx={{ p: 2, color: 'text.secondary' }}>没有含这些字的标段</Box>}
      {found.length > most.listed && (
        <Button fullWidth aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
          {isWhole ? '收起' : `全部 ${found.length} 个标段`}
        </Button>
      )}
    </Panel>
  );
}
