// Exports ROWS rows (200,000 by default) by the command and through a running server, and reports
// time and memory, with the time of searches before and during the export. Linux only: it reads /proc.
// Set DATA_DIR to keep the corpus for the next run.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { builtInExportTemplates, type ExportDraft, type ExportView } from '@tw/contract';
import { newInstallation } from '@tw/installation';

const rows = Number(process.argv[2] ?? 200_000);
const { DATA_DIR } = process.env;
const product = await newInstallation(DATA_DIR ? { DATA_DIR } : {});

const row = (serial: number) => ({
  标题: `砚川第${serial}片区${['道路', '管网', '绿化', '泵站'][serial % 4]}改造工程招标公告`,
  链接: `https://notices.example/${serial}`,
  发布时间: new Date(Date.now() - (serial % 700) * 86_400_000).toISOString(),
  省份: '江苏省',
  项目编号: `YC-${serial}`,
  招标人: `砚川第${serial % 5000}建设发展有限公司`,
  代理机构: `岚汀第${serial % 300}工程咨询有限公司`,
  '预算（元）': 100_000 + serial,
});

const residentMb = (pid?: number) =>
  Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0) / 1024;
const secondsSince = (start: number) => ((performance.now() - start) / 1000).toFixed(1);
const p95 = (times: number[]) =>
  times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.95)]?.toFixed(0);

async function byCommand(format: string) {
  const start = performance.now();
  const command = product.launch(['export', '--out', `all.${format}`]);
  let peakMb = 0;
  for (; command.isRunning(); await sleep(50)) peakMb = Math.max(peakMb, residentMb(command.pid));
  const { stdout, stderr } = await command.ended;
  console.log(
    `command: ${(stdout || stderr).trim()} ${secondsSince(start)} s, peak ${peakMb.toFixed(0)} MB`,
  );
}

async function byServer() {
  const account = [`${13_900_000_000 + (Date.now() % 1e8)}`, '--brand', 'tender'];
  await product.json('user', 'add', ...account, '--level', '至尊会员');
  const { token } = (await product.json('user', 'token', ...account)) as { token: string };
  const server = await product.serve('--demo');

  async function ask<Data>(path: string, body?: object) {
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    const reply = await fetch(`${product.origin()}/workbench/api/${path}`, {
      method: body ? 'POST' : 'GET',
      headers,
      body: JSON.stringify(body),
    });
    if (!reply.ok) throw new Error(`${path}: ${await reply.text()}`);
    return ((await reply.json()) as { data: Data }).data;
  }

  async function timeSearch(times: number[]) {
    const start = performance.now();
    await ask('document/getDocumentList', { keywords: ['管网', `${times.length}`] });
    times.push(performance.now() - start);
  }

  const idle: number[] = [];
  while (idle.length < 60) await timeSearch(idle);
  const idleMb = residentMb(server.pid);

  const start = performance.now();
  const { id, total } = await ask<ExportDraft>('order/dataExportOrderInit', {});
  const { fields } = builtInExportTemplates.notice;
  const { orderNo } = await ask<{ orderNo: string | null }>('order/dataExportOrder', {
    id,
    rows: total,
    fields,
  });
  if (orderNo) await ask(`orders/${orderNo}/pay`, { payType: 'mock' });

  const busy: number[] = [];
  let peakMb = 0;
  let state: ExportView;
  do {
    await timeSearch(busy);
    await sleep(100);
    peakMb = Math.max(peakMb, residentMb(server.pid));
    state = await ask<ExportView>(`order/dataExportOrderStatus?id=${id}`);
  } while (state.status !== 'done' && state.status !== 'failed');

  console.log(
    `server: ${state.written} rows ${state.status} in ${secondsSince(start)} s; ${idleMb.toFixed(0)} MB before, peak ${peakMb.toFixed(0)} MB`,
  );
  console.log(
    `search p95: ${p95(idle)} ms before, ${p95(busy)} ms over ${busy.length} searches during it`,
  );
}

try {
  // Rows past the quota are bought, which a demo does without a gateway.
  await (await product.serve('--demo', await product.jsonLines([row(0)]))).stop();
  const { total } = (await product.json('search', '--limit', '0')) as { total: number };
  if (total < rows)
    await product.importRows(Array.from({ length: rows }, (_, serial) => row(serial)));
  for (const format of ['xlsx', 'csv']) await byCommand(format);
  await byServer();
} finally {
  await product.remove();
}
