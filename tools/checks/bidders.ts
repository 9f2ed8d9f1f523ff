// Usage: bidders.ts CANDIDATES.jsonl [AWARDS]
// Fits the weights of the likely bidders' signals (a conditional logit), and tries each fit on the month after.
// It fails unless those months' candidates are found `leastLift` times as often as by the baseline.
// Lists name no owner. With a file of awards, each takes that of the award with its title.
import { marketOf, weighFirms, type Contest, type Signals } from '@tw/server-rivals';
import { fileInput, noNotes, readNotices } from '@tw/server-intake';
import { readRecord, subjectOf } from '@tw/server-notices';
import {
  describeHits,
  firmsOf,
  hitsOf,
  monthsOf,
  totalOf,
  type CandidateList,
  type Month,
} from './candidate-lists';

const leastLift = 3;

const [file, ...awardFiles] = process.argv.slice(2);
if (!file) throw new Error('Name a file of candidate lists.');

const months = monthsOf(file);
const stems = months.flatMap(({ rows }) => rows.map(({ title }) => subjectOf(title).stem));

const owners = new Map<string, string | null>();
for await (const award of readNotices(awardFiles.map(fileInput), {}, Date.now(), noNotes()))
  owners.set(subjectOf(award.title).stem, award.facts.buyer);
const ownerOf = (projectId: number) => owners.get(stems[projectId] ?? '');

const contestOf = (list: CandidateList, id: number): Contest => ({
  ...readRecord({ title: list.title }, Date.now()).facts,
  id,
  title: list.title,
  projectId: stems.indexOf(subjectOf(list.title).stem),
  publishedAt: null,
  sameOwner: false,
  bids: firmsOf(list).map((firm, offer) => ({
    firm,
    offer,
    role: 'candidate',
    lot: null,
    priceFen: null,
  })),
});

function choicesIn({ rows, earlier }: Month) {
  const past = earlier.map(contestOf);
  const market = marketOf(past);
  return rows.map((list) => {
    const real = firmsOf(list);
    const tender = contestOf(list, 0);
    const owner = ownerOf(tender.projectId);
    for (const contest of past) contest.sameOwner = !!owner && ownerOf(contest.projectId) === owner;
    return weighFirms(tender, market).weighed.map(({ firm: { name }, signals }) => ({
      name,
      signals,
      values: Object.values(signals),
      bid: Number(real.includes(name)),
    }));
  });
}

type Choice = ReturnType<typeof choicesIn>[number];

const dot = (a: number[], b: number[]) => a.reduce((sum, x, at) => sum + x * (b[at] ?? 0), 0);

/** Gradient ascent, a list at a time, with steps that shrink as AdaGrad's do. */
function fit(choices: Choice[]) {
  const weights = (choices[0]?.[0]?.values ?? []).map(() => 0);
  const squares = weights.map(() => 1);
  for (let round = 0; round < 12; round++)
    for (const firms of choices) {
      const odds = firms.map(({ values }) => Math.exp(dot(values, weights)));
      const scale = firms.reduce((sum, { bid }) => sum + bid, 0) / odds.reduce((a, b) => a + b);
      const errors = firms.map(({ bid }, at) => bid - scale * (odds[at] ?? 0));
      weights.forEach((weight, of) => {
        const slope = firms.reduce(
          (sum, { values }, at) => sum + (values[of] ?? 0) * (errors[at] ?? 0),
          0,
        );
        squares[of] = (squares[of] ?? 0) + slope ** 2;
        weights[of] = weight + (0.3 * slope) / Math.sqrt(squares[of]);
      });
    }
  return weights;
}

const topTen = (firms: Choice, weights: number[]) =>
  firms
    .map(({ name, values }) => ({ name, score: dot(values, weights) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, 10)
    .map(({ name }) => name);

const asked = months.slice(1).map((month) => ({ month, choices: choicesIn(month) }));
const fitUpTo = (end: number) => fit(asked.slice(0, end).flatMap(({ choices }) => choices));
const firstTried = 3;
const results = asked.slice(firstTried).map(({ month, choices }, at) => {
  const weights = fitUpTo(firstTried + at);
  const hits = hitsOf(
    month,
    choices.map((firms) => topTen(firms, weights)),
  );
  console.log(describeHits(month.name, hits));
  return hits;
});
const total = totalOf(results);
console.log(describeHits('in all', total));
process.exitCode = total.ours > 0 && total.ours >= leastLift * total.baseline ? 0 : 1;

const names = Object.keys(asked[0]?.choices[0]?.[0]?.signals ?? {}) as (keyof Signals)[];
console.log('Fitted on every month:');
fitUpTo(asked.length).forEach((weight, at) => console.log(`  ${names[at]}: ${weight.toFixed(2)}`));
