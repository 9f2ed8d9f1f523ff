import type { Command } from 'commander';
import { printResult } from '../cli/output';
import { installShell } from '../install-shell';
import { findShells } from '../shells';

export function addShellCommand(program: Command) {
  program
    .command('shell')
    .description('manage the brands’ built shells')
    .command('install')
    .description('serve a new build of one shell, with no restart; open pages keep working')
    .argument('<folder>', 'the build, such as dist/apps/tender-shell')
    .option('--json', 'print {brand, folder}')
    .action(async (build: string, options: { json?: boolean }) =>
      printResult(
        options,
        await installShell(build, await findShells(process.env)),
        ({ brand, folder }) => `The ${brand} shell in ${folder} is now this build.`,
      ),
    );
}
