import { once } from 'node:events';

/** Writes a line of the result, and waits where the reader is slower than the command. */
export async function printLine(line: string) {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}

/** With `--json` the result itself, and otherwise the same for a person. */
export const printResult = <Result>(
  { json }: { json?: boolean },
  result: Result,
  describe: (result: Result) => string,
) => printLine(json ? JSON.stringify(result) : describe(result));

/** Progress and remarks go to standard error, which leaves standard output to the result. */
export const remark = (line: string) => void process.stderr.write(`${line}\n`);
