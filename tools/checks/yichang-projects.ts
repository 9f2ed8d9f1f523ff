// Usage: DATA_DIR=… yichang-projects.ts
// Counts the Yichang candidate lists that share a project with an award, in a store that holds the
// Yichang candidate lists, awards and pages.
import Sqlite from 'better-sqlite3';
import { join } from 'node:path';

const leastJoined = 800;

const file = join(process.env.DATA_DIR ?? 'data', 'records.sqlite');
const store = new Sqlite(file, { readonly: true, fileMustExist: true });
const { lists = 0, joined = 0 } =
  store
    .prepare<[], { lists: number; joined: number }>(
      `select count(*) as lists,
              count(*) filter (where exists (
                select 1 from notices award
                where award.project_id = list.project_id and award.kind = 'award'
              )) as joined
       from notices list
       where list.kind = 'candidates' and list.sites like '%yichang.gov.cn%'`,
    )
    .get() ?? {};

console.log(
  `${joined} of ${lists} candidate lists joined their award's project; ${leastJoined} must.`,
);
process.exitCode = joined >= leastJoined ? 0 : 1;
