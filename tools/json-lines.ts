import { readFileSync } from 'node:fs';

/** The lines are trusted to have the stated shape. */
export const readJsonLines = <Line>(file: string) =>
  readFileSync(file, 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line) as Line);
