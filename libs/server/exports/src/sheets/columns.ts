import {
  noticeKinds,
  shanghaiMinute,
  type Contact,
  type ExportField,
  type Qualification,
} from '@tw/contract';
import type { NoticeParticulars } from '@tw/server-notices';

/** Money is in fen and a time is an instant; each format writes them in its own way. */
export type Column = { width: number } & (
  | { type: 'text' | 'link'; of(notice: NoticeParticulars): string | null }
  | { type: 'money' | 'time'; of(notice: NoticeParticulars): number | null }
);

type Read<Value> = (notice: NoticeParticulars) => Value | null;

const text = (width: number, of: Read<string>): Column => ({ type: 'text', width, of });
const money = (of: Read<number>): Column => ({ type: 'money', width: 19, of });
const time = (of: Read<number>): Column => ({ type: 'time', width: 17, of });

const listed = (items: string[]) => [...new Set(items)].join('；') || null;

const firms = (offers: { members: string[] }[]) =>
  listed(offers.map(({ members }) => members.join('、')));

function required(qualifications: Qualification[]) {
  const alternativesTo = ({ group }: Qualification) =>
    qualifications
      .filter((other) => other.group === group)
      .map(({ name, grade }) => name + (grade ?? ''));
  return listed(qualifications.map((qualification) => alternativesTo(qualification).join(' 或 ')));
}

const contactsOf = (role: Contact['role']) =>
  text(30, ({ contacts }) =>
    listed(
      contacts
        .filter((contact) => contact.role === role)
        .map(({ person, phone, email }) => [person, phone, email].filter(Boolean).join(' '))
        .filter(Boolean),
    ),
  );

export const columns: Record<ExportField, Column> = {
  title: text(60, ({ title, memberPublished }) =>
    memberPublished ? `【会员发布】${title}` : title,
  ),
  kind: text(12, ({ kind }) => noticeKinds[kind].label),
  publishedAt: time(({ publishedAt }) => publishedAt),
  province: text(12, ({ province }) => province),
  city: text(12, ({ city }) => city),
  county: text(12, ({ county }) => county),
  industry: text(12, ({ industry }) => industry),
  workType: text(10, ({ workType }) => workType),
  method: text(12, ({ method }) => method),
  projectNo: text(24, ({ projectNo }) => projectNo),
  buyer: text(32, ({ buyer }) => buyer),
  agent: text(32, ({ agent }) => agent),
  budget: money(({ budgetFen }) => budgetFen),
  deposit: money(({ depositFen }) => depositFen),
  documentsDeadline: time(({ deadlines }) => deadlines.documents),
  bidsDeadline: time(({ deadlines }) => deadlines.bids),
  opening: time(({ deadlines }) => deadlines.opening),
  qualifications: text(36, ({ requirements }) => required(requirements.qualifications)),
  candidates: text(40, ({ candidates }) => firms(candidates)),
  winners: text(32, ({ awards }) => firms(awards)),
  award: money(({ awardFen }) => awardFen),
  awardRate: text(16, ({ awardRate }) => awardRate),
  buyerContact: contactsOf('buyer'),
  agentContact: contactsOf('agent'),
  projectType: text(24, ({ projectType }) => projectType),
  stage: text(18, ({ stage }) => stage),
  url: { type: 'link', width: 40, of: ({ sourceUrls }) => sourceUrls[0] ?? null },
};

/** A cell as CSV and the preview show it. */
export function cellText(field: ExportField, notice: NoticeParticulars): string {
  const column = columns[field];
  const value = column.of(notice);
  if (typeof value !== 'number') return value ?? '';
  return column.type === 'money' ? (value / 100).toFixed(2) : shanghaiMinute(value);
}
