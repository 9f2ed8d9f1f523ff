import { type ProblemIn, problemTable } from '@tw/server-intake';
import { siteProblems } from './readers/site-problems';
import { runProblems } from './sources/run-problems';

const wordings = { ...siteProblems, ...runProblems };

export type SourceProblem = ProblemIn<typeof wordings>;
export const { problem, wordsOf } = problemTable(wordings);

export const storedProblem = (json: string | null) =>
  json === null ? null : (JSON.parse(json) as SourceProblem);
