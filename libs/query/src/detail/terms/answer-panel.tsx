import Box from '@mui/material/Box';
import type { NoticeContent, NoticeDetail } from '@tw/contract';
import { Slot, type SlotProps } from '@tw/ui';
import { judgedKinds } from '@tw/vocabulary';
import { Evidenced } from '../body/evidence';
import { ReportButton, showsFlag } from '../facts/report-button';
import { termsOf } from './lot-terms';
import { factOf } from './term-fact';
import { RequirementsPanel } from './terms-panels';

/** Who may bid. The bid desk answers that for a call, and quotes its clauses through this page. */
export function AnswerPanel({ notice, content }: { notice: NoticeDetail; content: NoticeContent }) {
  const unjudged = <RequirementsPanel content={content} />;
  if (!judgedKinds.includes(notice.kind)) return unjudged;

  const { termOf } = termsOf(content);
  const cite: SlotProps['noticeAnswer']['cite'] = (field, name, words) => {
    const lot = content.lots.find((one) => one.name === name) ?? content.lots[0];
    const term = lot && termOf(lot, field);
    if (!term?.text) return null;
    const { label, evidence, after } = factOf(term, true, name);
    return (
      <Box component="span" sx={showsFlag}>
        <Evidenced {...evidence}>{words || (term.clause ?? term.text)}</Evidenced> {after}
        <ReportButton field={field} label={label} lot={term.isOwn ? name : undefined} />
      </Box>
    );
  };
  return <Slot name="noticeAnswer" props={{ notice, cite, unjudged }} otherwise={unjudged} />;
}
