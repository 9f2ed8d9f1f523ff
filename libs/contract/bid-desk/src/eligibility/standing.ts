import { call, edit } from '@tw/contract';
import { standing, type Standing } from '@tw/vocabulary';

export type StandingList = 'people' | 'pastWork' | 'registrations';
export type StandingEntry<List extends StandingList> = Standing[List][number];

const plainName = ({ name }: { name: string }) => name.normalize('NFKC').replace(/\s/g, '');

/** What tells an entry from the others of its list. */
export const entryNames: { [List in StandingList]: (entry: StandingEntry<List>) => string } = {
  people: plainName,
  pastWork: plainName,
  registrations: ({ province, city }) => plainName({ name: province + (city ?? '') }),
};

export const getStanding = call({
  method: 'GET',
  path: '/workbench/api/standing',
  summary: "The company's people, past work, safety licence, registrations and credit",
  access: 'member',
  right: 'bidDesk',
  output: standing,
});

export const updateStanding = edit({
  method: 'PUT',
  path: '/workbench/api/standing',
  summary: 'Changes the parts that are given; for any account of the company',
  access: 'member',
  right: 'bidDesk',
  input: standing.partial(),
  merges: {
    lists: entryNames,
    labels: { title: '职称', kind: '工程类别', manager: '项目经理' },
  },
  output: standing,
});
