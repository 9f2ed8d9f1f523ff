// Makes the data folder of a small real installation, and keeps it under this version's number.
// apps/server/src/operating.spec.ts opens every kept one, and checks what is done here.
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  builtInExportTemplates,
  listMemberLevels,
  orderMemberLevel,
  starNotice,
  uploadAvatar,
} from '@tw/contract';
import { draftQueryExport, getExportStatus, placeExport } from '@tw/contract-exports';
import { createApiKey } from '@tw/contract-open-api';
import { createSubscription } from '@tw/contract-subscriptions';
import { newInstallation } from '@tw/installation';
import { createHttpClient } from '@tw/server-platform/testing';
import { zipSync } from 'fflate';

const { version } = JSON.parse(await readFile('package.json', 'utf8')) as { version: string };
const target = `apps/server/src/testing/fixtures/store-${version}.zip`;

const picture = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

const notices = Object.entries({
  招标公告: '最高投标限价：860万元。投标人须具备市政公用工程施工总承包三级及以上资质。',
  中标候选人公示: '第一中标候选人：岚汀建设有限公司\n第二中标候选人：青禾市政工程有限公司',
  中标公告: '中标人：岚汀建设有限公司\n中标金额：815万元',
}).map(([kind, text], at) => ({
  title: `砚川镇污水管网改造工程${kind}`,
  url: `https://notices.example/${at + 1}`,
  publishedAt: new Date().toISOString(),
  province: '江苏省',
  text: `项目编号：YC-2026-001\n招标人：砚川水务有限公司\n联系电话：025-00000000\n${text}`,
}));

const site = await newInstallation({
  TRANSFER_PAYEE: '示例信息科技有限公司',
  TRANSFER_BANK: '示例银行',
  TRANSFER_ACCOUNT_NO: '1234567890',
});

async function use() {
  await site.json('user', 'add', '13900000001', '--brand', 'tender');
  await site.json('user', 'add', '13900000099', '--brand', 'tender', '--staff', 'admin');
  const member = await site.signIn('13900000001');
  const server = await site.serve();
  const { call } = createHttpClient(site.origin());

  const upgradeId = (await call(listMemberLevels, {}, member)).sysMemberlevelList.at(-1)?.id ?? 0;
  const { orderNo } = await call(orderMemberLevel, { upgradeId, payType: 'bankTransfer' }, member);
  await site.json('orders', 'confirm', orderNo, '--amount', '25800', '--reference', 'B1');
  await call(createSubscription, { name: '管网', query: { keywords: ['管网'] } }, member);
  await site.importRows(notices);
  await call(starNotice, { id: 1, starred: true }, member);
  await call(uploadAvatar, {}, { ...member, bytes: picture });
  await call(createApiKey, { name: '对接' }, member);

  const { id, total } = await call(draftQueryExport, {}, member);
  const { fields } = builtInExportTemplates.notice;
  await call(placeExport, { id, rows: total, fields, format: 'csv' }, member);
  while ((await call(getExportStatus, { id }, member)).written < total) await sleep(100);
  await server.stop();
}

async function filesIn(folder: string) {
  const files: Record<string, Buffer> = {};
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) files[relative(folder, path).replaceAll('\\', '/')] = await readFile(path);
  }
  return files;
}

try {
  await use();
  await writeFile(target, zipSync(await filesIn(site.env.DATA_DIR), { level: 9 }));
  console.log(`Wrote ${target}.`);
} finally {
  await site.remove();
}
