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

/** Stored text on one line, and unable to send escape sequences to the terminal. */
export const printable = (text: string) => text.replace(/\p{Cc}/gu, ' ');

const remarkEvery = 10_000;

/** Takes a growing count, and remarks on it now and then. */
export function countRemarks(noun: string) {
  let remarked = 0;
  return (count: number) => {
    if (count - remarked < remarkEvery) return;
    remarked = count;
    remark(`${count} ${noun}`);
  };
}
