// Kills the product with SIGKILL at seeded moments of each kind of work, and requires that nothing is lost.
// Usage: [KILLS] [SEED] [KIND…]. It runs on PostgreSQL where TEST_DATABASE_URL is set.
import { cleanUp } from '@tw/server-platform/testing';
import fc from 'fast-check';
import { fillArchive, type Archive } from './kills/archive';
import { killMerges } from './kills/merges';
import { killRereads } from './kills/rereads';
import { killRestores } from './kills/restores';
import { killTraffic } from './kills/traffic';
import { killUndos } from './kills/undos';

const [kills = 200, seed = 1] = process.argv.slice(2, 4).map(Number);

/** Kills at these moments, which run from 0 to 1, and lets the product recover. It throws on a loss. */
type Round = (archive: Archive, moments: number[]) => Promise<{ kills: number; midway: number }>;

const rounds: Record<string, Round> = {
  undo: killUndos,
  merge: killMerges,
  reread: killRereads,
  restore: killRestores,
};
const known = ['traffic', ...Object.keys(rounds)];
const kinds = process.argv.length > 4 ? process.argv.slice(4) : known;
const killsEach = Math.ceil(kills / kinds.length);
/** Recovering and comparing cost more than a kill, so several kills come before each recovery. */
const killsInRound = 4;

const stream = fc.sample(fc.noBias(fc.nat(999)), { seed, numRuns: 10 * kills + 100 });
const nextMoments = (count: number) => stream.splice(0, count).map((n) => n / 1000);

async function runRounds(kind: string, archive: Archive) {
  const round = rounds[kind];
  if (!round) throw new Error(`There is no kind "${kind}": choose ${known.join(', ')}.`);
  const total = { kills: 0, midway: 0, rounds: 0 };
  while (total.kills < killsEach) {
    const moments = nextMoments(Math.min(killsInRound, killsEach - total.kills)).sort();
    if (moments.length === 0) throw new Error(`The ${kind} always ends before it can be killed.`);
    const done = await round(archive, moments);
    total.kills += done.kills;
    total.midway += done.midway;
    total.rounds++;
  }
  console.log(
    `${kind}: ${total.kills} kills, ${total.midway} of which left it half done, and ${total.rounds} recoveries: nothing is lost.`,
  );
}

try {
  let archive: Archive | undefined;
  for (const kind of kinds) {
    if (kind === 'traffic') await killTraffic(nextMoments(killsEach));
    else await runRounds(kind, (archive ??= await fillArchive()));
  }
} finally {
  await cleanUp();
}
