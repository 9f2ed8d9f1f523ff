import { demandKey, type Matchable } from '@tw/matching';
import { readNotice, type NoticeSource } from '@tw/notice-reader';
import { lotsOf } from '@tw/vocabulary';
import { readJsonLines } from '../json-lines';

function matchableOf(source: NoticeSource, position: number): Matchable {
  const { facts, body } = readNotice({ ...source, publishedAt: null });
  const { kind, province, city, county, workType, method, industry } = facts;
  return {
    id: position + 1,
    projectId: null,
    collection: 'notice',
    title: source.title,
    text: body.text,
    kind,
    province,
    city,
    county,
    workType,
    method,
    industry,
    qualifications: facts.requirements.qualifications.map(({ name }) => name),
    demand: demandKey(lotsOf(facts).map(({ requirements }) => requirements)),
    stage: null,
    projectType: null,
    parties: facts.buyer === null ? [] : [{ role: 'owner', name: facts.buyer }],
    publishedAt: null,
    amountFen: facts.awardFen ?? facts.budgetFen,
    figures: { period: facts.periodDays },
    deadline: facts.deadlines.bids,
  };
}

/** The notices of JSON Lines files of `{title, url, text | html}`. */
export function readMatchables(files: string[]): [Matchable, ...Matchable[]] {
  const [first, ...rest] = files
    .flatMap((file) => readJsonLines<NoticeSource>(file))
    .map(matchableOf);
  if (!first) throw new Error('Name at least one JSON Lines file of notices.');
  return [first, ...rest];
}
