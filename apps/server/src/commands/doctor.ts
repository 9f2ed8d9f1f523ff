import type { Command } from 'commander';
import { printResult } from '../cli/output';
import { examine, type NamedFinding } from '../doctor/examine';

function describe({ findings }: { findings: NamedFinding[] }) {
  const width = Math.max(...findings.map(({ name }) => name.length));
  return findings
    .map(({ status, name, detail }) => `${status.padEnd(7)}  ${name.padEnd(width)}  ${detail}`)
    .join('\n');
}

export function addDoctorCommand(program: Command) {
  program
    .command('doctor')
    .description('check the settings, the store and each outside service that is set up')
    .option('--json', 'print {ok, findings: [{name, status, detail}]}')
    .action(async (options: { json?: boolean }) => {
      const findings = await examine();
      const ok = findings.every(({ status }) => status !== 'fault');
      await printResult(options, { ok, findings }, describe);
      if (!ok) process.exitCode = 1;
    });
}
