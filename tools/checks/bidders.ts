// Usage: bidders.ts CANDIDATES.jsonl
// Asks `bidders` about each month's lists by their titles alone, with only the earlier months imported.
import { newInstallation } from '@tw/installation';
import { organisationKey } from '@tw/server-notices';
import { describeHits, hitsOf, monthsOf, totalOf } from './back-test/candidate-lists';

const warmUpMonths = 4;
const leastLift = 3;

const [file] = process.argv.slice(2);
if (!file) {
  console.error('Name a file of candidate lists.');
  process.exit(2);
}

const product = await newInstallation();
try {
  const months = monthsOf(file);
  const results = [];
  await product.importRows(months.slice(0, warmUpMonths).flatMap(({ rows }) => rows));
  for (const month of months.slice(warmUpMonths)) {
    const titles = await product.jsonLines(month.rows.map(({ title, url }) => ({ title, url })));
    const { exitCode, stdout, stderr } = await product.run(['bidders', titles, '--json']);
    if (exitCode !== 0) throw new Error(stderr);
    const named = stdout
      .trim()
      .split('\n')
      .map((line) => (JSON.parse(line) as { bidders: string[] }).bidders.map(organisationKey));
    const hits = hitsOf(month, named);
    console.log(describeHits(month.name, hits));
    results.push(hits);
    if (month !== months.at(-1)) await product.importRows(month.rows);
  }
  const total = totalOf(results);
  console.log(describeHits('in all', total));
  process.exitCode = total.ours >= leastLift * total.baseline ? 0 : 1;
} finally {
  await product.remove();
}
