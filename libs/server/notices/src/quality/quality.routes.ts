import { getFieldFill } from '@tw/contract-curation';
import { route } from '@tw/server-platform';
import { sumOf } from '@tw/vocabulary';
import type { Repositories } from '../storage/repositories';
import { filledFields, isExpected } from './filled-fields';

const listedSites = 200;

const total = (counts: { notices: number }[]) => sumOf(counts, ({ notices }) => notices);

export const qualityRoutes = ({ fills }: Repositories) => [
  route(getFieldFill, async ({ input }) => {
    const counts = await fills.counts(input);
    const groups = counts.filter(({ field }) => field === 'any');
    const fields = filledFields.map((field) => ({
      field,
      filled: total(counts.filter((count) => count.field === field)),
      expected: total(groups.filter(({ grouping }) => isExpected(field, grouping))),
    }));
    return {
      notices: total(groups),
      fields: fields.filter(({ expected }) => expected > 0),
      sites: await fills.largestSites(listedSites),
    };
  }),
];
