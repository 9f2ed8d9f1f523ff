import Box from '@mui/material/Box';
import type { NoticeContent } from '@tw/contract';
import { Aside, Panel } from '@tw/ui';
import {
  factFields,
  factsWith,
  formatFact,
  judgedKinds,
  termFields,
  valueAt,
  type FactName,
  type TermField,
} from '@tw/vocabulary';
import { FactList, known, type Fact } from '../facts/fact-list';
import { gateFields, termsOf } from './lot-terms';
import { factOf } from './term-fact';

/** Those that the head of the page does not give. */
const laterTimes: TermField[] = [
  'deadlines.siteVisit',
  'deadlines.questions',
  'deadlines.deposit',
  'deadlines.opening',
];

/** What holds for every lot. Of a call, it also names what was not found, which is not 无要求. */
function SharedPanel({ title, facts, sought }: { title: string; facts: Fact[]; sought: Fact[] }) {
  const found = known(facts);
  const unread = sought.filter((fact) => !found.includes(fact)).map(({ label }) => label);
  if (found.length + unread.length === 0) return null;
  return (
    <Panel title={title}>
      <Box sx={{ display: 'grid', gap: 1 }}>
        {found.length > 0 && <FactList facts={found} columns={2} />}
        {unread.length > 0 && <Aside>未读到：{unread.join('、')}。请查看原文或招标文件。</Aside>}
      </Box>
    </Panel>
  );
}

function sharedFacts(content: NoticeContent, fields: TermField[]) {
  const { shared } = termsOf(content);
  const isCall = judgedKinds.includes(content.facts.kind);
  return fields.flatMap((field) => shared(field) ?? []).map((term) => factOf(term, isCall));
}

const soughtOf = ({ facts, body }: NoticeContent, sought: Fact[]) =>
  judgedKinds.includes(facts.kind) && body.text ? sought : [];

export function EssentialsPanel({ content }: { content: NoticeContent }) {
  const ofNotice = (name: FactName): Fact => {
    const field = factFields[name];
    const value = valueAt(content.facts, field.path);
    return {
      label: field.label,
      field: field.path,
      value: value !== null && formatFact(field, value),
      isWide: typeof value === 'string' && value.length > 20,
    };
  };
  const deciding = factsWith('deciding').flatMap((name) => {
    const { path } = factFields[name];
    return path in termFields ? sharedFacts(content, [path as TermField]) : ofNotice(name);
  });
  const facts = [...deciding, ...sharedFacts(content, laterTimes)];
  return <SharedPanel title="项目要点" facts={facts} sought={soughtOf(content, deciding)} />;
}

export function RequirementsPanel({ content }: { content: NoticeContent }) {
  const facts = sharedFacts(content, gateFields);
  const title = content.lots.length > 1 ? '各标段共同的投标资格' : '投标资格';
  return <SharedPanel title={title} facts={facts} sought={soughtOf(content, facts)} />;
}
