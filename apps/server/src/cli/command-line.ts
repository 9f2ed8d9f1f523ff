import { isDiskFull, OperatorError, Refusal } from '@tw/server-platform';
import { Command, CommanderError } from 'commander';
import { commandGroups } from '../commands';
import { version } from '../version';

const exitCodes = { failure: 1, wrongCall: 2 };

const afterword = `
Each command has a --help of its own. Settings are environment variables, such as
DATA_DIR (./data), PORT (8080) and HOST (127.0.0.1): see docs/configuration.md.`;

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
    .addHelpText('after', afterword)
    .exitOverride();
  for (const [heading, commands] of Object.entries(commandGroups)) {
    program.commandsGroup(heading);
    for (const addCommand of commands) addCommand(program);
  }
  program.commandsGroup('Help:').helpCommand(true);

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
