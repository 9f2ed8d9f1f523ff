// Time and peak memory of the built `import` command, on the files and then on more copies of them.
// Usage: COPIES FILE.jsonl…  (each copy's notices get addresses, titles and numbers of their own)
import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const copies = Number(process.argv[2]);
if (!(copies >= 1))
  throw new Error('The first argument is the number of copies for the second run.');
const lines = process.argv
  .slice(3)
  .flatMap((file) => readFileSync(file, 'utf8').trim().split('\n'));
const main = 'dist/apps/server/main.mjs';
// Memory is sampled, because on Linux a child's recorded peak starts at its parent's size.
const printUsage = `data:text/javascript,
  import { isMainThread } from 'node:worker_threads';
  let peak = 0;
  const sample = () => (peak = Math.max(peak, process.memoryUsage.rss()));
  if (isMainThread) {
    setInterval(sample, 20).unref();
    process.on('exit', () => console.log(JSON.stringify({ ...process.cpuUsage(), peak: sample() })));
  }`;

function copyOf(line: string, copy: number) {
  if (copy === 0) return line;
  const notice = JSON.parse(line) as { title: string; url: string; text?: string };
  const text = notice.text?.replace(/编号[:：]\s*/g, `$&C${copy}`);
  return JSON.stringify({
    ...notice,
    title: `${copy}期${notice.title}`,
    url: `${notice.url}?copy=${copy}`,
    text,
  });
}

function measure(count: number) {
  const folder = mkdtempSync(join(tmpdir(), 'import-bench-'));
  const file = join(folder, 'notices.jsonl');
  try {
    for (let copy = 0; copy < count; copy++)
      appendFileSync(file, lines.map((line) => `${copyOf(line, copy)}\n`).join(''));
    const startedAt = performance.now();
    const { stdout, stderr, status } = spawnSync(
      process.execPath,
      ['--import', printUsage, main, 'import', file, '--json'],
      {
        env: { ...process.env, DATABASE_URL: undefined, DATA_DIR: join(folder, 'data') },
        encoding: 'utf8',
      },
    );
    const seconds = (performance.now() - startedAt) / 1000;
    if (status !== 0) throw new Error(stderr + stdout);
    const [report = '', usage = ''] = stdout.split('\n');
    const { read } = JSON.parse(report) as { read: number };
    const { user, system, peak } = JSON.parse(usage) as NodeJS.CpuUsage & { peak: number };
    return {
      notices: read,
      seconds: Math.round(seconds),
      'CPU seconds': Math.round((user + system) / 1e6),
      'notices a second': Math.round(read / seconds),
      'peak MB': Math.round(peak / 2 ** 20),
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

console.table([...new Set([1, copies])].map(measure));
