// Usage: reader.ts FILE.jsonl…  (lines of {title, url, publishedAt, text | html})
import { type NoticeSource, parseTime, readNotice } from '@tw/notice-reader';
import type { NoticeFacts, NoticeKind } from '@tw/vocabulary';
import { readJsonLines } from '../json-lines';
import { cpuSeconds } from './figures';

const calls: NoticeKind[] = ['tender', 'prequalification'];

/** Each field, with the kinds of notice that should have it (all, if none is named). */
const fields: [name: string, valueOf: (facts: NoticeFacts) => unknown, kinds?: NoticeKind[]][] = [
  ['province', (facts) => facts.province],
  ['city', (facts) => facts.city],
  ['county', (facts) => facts.county],
  ['industry', (facts) => facts.industry],
  ['work type', (facts) => facts.workType],
  ['method', (facts) => facts.method],
  ['project number', (facts) => facts.projectNo],
  ['buyer', (facts) => facts.buyer],
  ['agent', (facts) => facts.agent],
  ['contacts', (facts) => facts.contacts[0]],
  ['budget', (facts) => facts.budgetFen, calls],
  ['documents deadline', (facts) => facts.deadlines.documents, calls],
  ['bid deadline', (facts) => facts.deadlines.bids, calls],
  ['deposit', (facts) => facts.depositFen, calls],
  ['qualifications', (facts) => facts.requirements.qualifications[0], calls],
  ['consortium rule', (facts) => facts.requirements.consortiumAllowed, calls],
  ['candidates', (facts) => facts.candidates[0], ['candidates']],
  ['winners', (facts) => facts.awards[0], ['award']],
  ['amount or rate', (facts) => facts.awardFen ?? facts.awardRate, ['award']],
];

const noticesIn = (file: string): NoticeSource[] =>
  readJsonLines<Omit<NoticeSource, 'publishedAt'> & { publishedAt?: string }>(file).map(
    ({ publishedAt = '', ...source }) => ({ ...source, publishedAt: parseTime(publishedAt) }),
  );

const notices = process.argv.slice(2).flatMap(noticesIn);
if (!notices.length) throw new Error('Name at least one JSON Lines file of notices.');

async function timedPass(name: string) {
  const [readings, seconds] = await cpuSeconds(() => notices.map((one) => readNotice(one).facts));
  console.log(`${name}: ${Math.round(notices.length / seconds)} notices a CPU second`);
  return readings;
}

console.log(`${notices.length} notices`);
await timedPass('first pass, compiling included');
const readings = await timedPass('second pass');
for (const [name, valueOf, kinds] of fields) {
  const due = readings.filter(({ kind }) => kinds?.includes(kind) ?? true);
  const share = due.filter((facts) => valueOf(facts) != null).length / due.length;
  if (due.length)
    console.log(`${name.padEnd(20)}${(share * 100).toFixed(1).padStart(6)}% of ${due.length}`);
}
