import { judge, type Holdings } from '@tw/matching';
import { holdingsAmong } from '@tw/notice-reader';
import { fileInput, importWords, type ReadOptions } from '@tw/server-intake';
import { OperatorError } from '@tw/server-platform';
import { heldQualification, judgedKinds, lotsOf } from '@tw/vocabulary';
import type { Command } from 'commander';
import { z } from 'zod';
import { printable, printResult } from '../cli/output';
import { forEachNotice } from './read';
import { withReadingOptions } from './reading-options';

const entry = z.object({
  name: z.string(),
  grade: z.string().trim().nullish(),
  expiresOn: heldQualification.shape.expiresOn.default(null),
});
const firm = z.object({ name: z.string(), qualifications: z.array(entry) });

async function readFirms(file: string) {
  const firms: { name: string; holdings: Holdings }[] = [];
  const refusal = (row: number, cause: string) =>
    new OperatorError(`${file}${row > 0 ? `, line ${row}` : ''}: ${cause}.`);

  for await (const line of fileInput(file).entries((names) => Number(names.includes('name')))) {
    if ('problem' in line) throw refusal(line.row, importWords(line.problem).en);
    if ('skipped' in line) continue;
    const { data, error } = firm.safeParse(line.values);
    if (error) {
      const path = error.issues[0]?.path.join('.');
      throw refusal(line.row, `a firm is {name, qualifications: [{name, grade}]}; see "${path}"`);
    }
    const held = holdingsAmong(
      data.qualifications.map((one) => ({ ...one, grade: one.grade ?? null })),
    );
    firms.push({ name: data.name, holdings: { held, licencesListed: true } });
  }
  return firms;
}

export function addFitCommand(program: Command) {
  withReadingOptions(program.command('fit'))
    .description("judge firms' qualifications against each notice in files, and store nothing")
    .requiredOption('--firms <file>', 'JSON Lines of {name, qualifications: [{name, grade}]}')
    .action(async (files: string[], options: ReadOptions & { firms: string; json?: boolean }) => {
      const firms = await readFirms(options.firms);
      await forEachNotice(files, options, ({ url, title, facts }) => {
        const lots = judgedKinds.includes(facts.kind) ? lotsOf(facts) : [];
        const asks = lots.map(({ requirements }) => requirements);
        const at = facts.deadlines.bids ?? Date.now();
        const verdicts = firms.map(({ holdings }) => judge(asks, holdings, at).verdict);
        return printResult(options, { url, verdicts }, () =>
          [title, ...firms.map(({ name }, place) => `  ${verdicts[place]}: ${name}`)]
            .map(printable)
            .join('\n'),
        );
      });
    });
}
