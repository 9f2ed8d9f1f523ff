// Exports ROWS rows (200,000 by default) by the command and through a running server, and reports
// time and memory, with the time of searches before and during the export. Linux only: it reads /proc.
// Usage: [ROWS] [xlsx] [csv] [server]. Set DATA_DIR to keep the corpus for the next run.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { builtInExportTemplates, payOrder, searchNotices } from '@tw/contract';
import {
  draftQueryExport,
  getExportStatus,
  placeExport,
  type ExportView,
} from '@tw/contract-exports';
import { newInstallation } from '@tw/installation';
import { createHttpClient } from '@tw/server-platform/testing';
import { p95, timed, watched } from './figures';

const rows = Number(process.argv[2] ?? 200_000);
const ways = process.argv.length > 3 ? process.argv.slice(3) : ['xlsx', 'csv', 'server'];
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

async function byCommand(format: string) {
  const run = await watched(product.launch(['export', '--out', `all.${format}`]));
  console.log(`command: ${run.stdout.trim()} ${run.seconds.toFixed(1)} s, peak ${run.peakMb} MB`);
}

async function byServer() {
  const phone = `${13_900_000_000 + (Date.now() % 1e8)}`;
  const member = await product.addUser(phone, '--level', '至尊会员');
  const server = await product.serve('--demo');
  const { call } = createHttpClient(product.origin());

  async function timeSearch(times: number[]) {
    const query = { keywords: ['管网', `${times.length}`] };
    times.push((await timed(() => call(searchNotices, query, member))).ms);
  }

  const idle: number[] = [];
  while (idle.length < 60) await timeSearch(idle);
  const idleMb = residentMb(server.pid);

  const start = performance.now();
  const { id, total } = await call(draftQueryExport, {}, member);
  const { fields } = builtInExportTemplates.notice;
  const { orderNo } = await call(placeExport, { id, rows: total, fields }, member);
  if (orderNo) await call(payOrder, { orderNo, payType: 'mock' }, member);

  const busy: number[] = [];
  let peakMb = 0;
  let state: ExportView;
  do {
    await timeSearch(busy);
    await sleep(100);
    peakMb = Math.max(peakMb, residentMb(server.pid));
    state = await call(getExportStatus, { id }, member);
  } while (state.status !== 'done' && state.status !== 'failed');

  console.log(
    `server: ${state.written} rows ${state.status} in ${((performance.now() - start) / 1000).toFixed(1)} s; ${idleMb.toFixed(0)} MB before, peak ${peakMb.toFixed(0)} MB`,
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
  for (const way of ways) await (way === 'server' ? byServer() : byCommand(way));
} finally {
  await product.remove();
}
