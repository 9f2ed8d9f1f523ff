import { isDiskFull, OperatorError, Refusal } from '@tw/server-platform';
import { Command, CommanderError } from 'commander';
import { commands } from '../commands';
import { version } from '../version';

const exitCodes = { failure: 1, wrongCall: 2 };

/** A refusal that staff and the operator can both meet carries the operator's words as its data. */
const inEnglish = (error: Error) =>
  error instanceof Refusal && typeof error.data === 'string'
    ? `Nothing was changed: ${error.data}.`
    : error.message;

export async function runCommandLine(argv: string[]) {
  const program = new Command('tender-workbench')
    .description('A member-only tender and bidding platform')
    .version(version)
    .showHelpAfterError('Add --help to see what it takes.')
    .exitOverride();
  for (const addCommand of commands) addCommand(program);

  try {
    await program.parseAsync(argv);
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode && exitCodes.wrongCall;
    } else if (error instanceof OperatorError || error instanceof Refusal) {
      process.stderr.write(`${inEnglish(error)}\n`);
      process.exitCode = exitCodes.failure;
    } else if (isDiskFull(error)) {
      process.stderr.write('The disk is full: make room, and run the command again.\n');
      process.exitCode = exitCodes.failure;
    } else {
      throw error;
    }
  }
}
