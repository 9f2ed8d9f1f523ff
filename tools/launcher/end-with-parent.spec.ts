import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';

const server = `
  import { endWithParent } from ${JSON.stringify(resolve(__dirname, 'end-with-parent.mjs'))};
  endWithParent();
  const serving = setTimeout(() => console.log('left running'), 20_000);
  process.on('SIGTERM', () => { console.log('stopped'); clearTimeout(serving); });
  console.error('ready');
`;

(process.platform === 'win32' ? it.skip : it)(
  'hands a command the SIGTERM that ended the shell around it',
  async () => {
    const line = '"$0" --input-type=module --eval "$1"; true';
    const shell = spawn('sh', ['-c', line, process.execPath, server]);
    const output = text(shell.stdout);
    await once(shell.stderr, 'data');
    shell.kill('SIGTERM');
    expect(await output).toBe('stopped\n');
  },
  30_000,
);
