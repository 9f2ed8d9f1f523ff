import { gateLabels, gate, grouped, type NoticeFacts } from '@tw/contract';
import type { ChecklistDraft } from './checklist.repository';

const mostGroups = 10;

const plain = (text: string): ChecklistDraft => ({ text, quote: null });

function demandsIn({ requirements, depositFen }: NoticeFacts): ChecklistDraft[] {
  const groups = grouped(requirements.qualifications, ({ group }) => group).values();
  const certificates = [...groups]
    .slice(0, mostGroups)
    .map((group) => group.map(({ name, grade }) => name + (grade ?? '')).join(' 或 '));
  return [
    ...certificates.map((names) => plain(`资质证书：${names}`)),
    ...gate.options.flatMap((topic) =>
      requirements[topic] ? { text: `核对${gateLabels[topic]}`, quote: requirements[topic] } : [],
    ),
    ...(depositFen ? [plain('缴纳投标保证金')] : []),
  ];
}

/** What a call asks of a bidder, in the order of doing. Without its facts, what every call asks. */
export function firstChecklist(facts: NoticeFacts | undefined): ChecklistDraft[] {
  const [asked, answered] =
    facts?.kind === 'prequalification' ? ['资格预审文件', '申请文件'] : ['招标文件', '投标文件'];
  return [
    plain(`获取${asked}`),
    ...(facts ? demandsIn(facts) : []),
    plain(`编制${answered}并签章`),
    plain(`递交${answered}`),
  ];
}
