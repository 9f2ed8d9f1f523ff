import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { searchNotices } from '@tw/contract';
import { correctNotice, eraseContact } from '@tw/contract-curation';
import { openIndexFile } from '../embedded/index-file';
import { startSearch } from '../testing';

const reason = '核对原文';

async function start() {
  const t = await startSearch();
  return { ...t, editor: await t.addUser({ staffRoles: ['dataEditor'] }) };
}

it('finds a party by keyword where only a column or a correction names it', async () => {
  const t = await start();
  const member = await t.addMember({ level: 'VIP会员' });
  const wonBy = (name) => ({
    awards: [{ members: [name], lot: null, priceFen: null, rate: null }],
  });
  const [listed, corrected] = await t.addNotices([
    { columns: { ...wonBy('蒲川建设有限公司'), buyer: '荷塘镇人民政府', projectNo: 'HT-2026-07' } },
    { text: '结果见附件。' },
  ]);
  await t.call(
    correctNotice,
    { id: corrected, values: wonBy('蒲川路桥有限公司'), reason },
    t.editor,
  );
  await t.search.catchUp();
  const found = async (word) => (await t.call(searchNotices, { keywords: [word] }, member)).items;

  expect(await found('蒲川')).toMatchObject([
    { id: corrected, snippet: { text: expect.stringContaining('蒲川路桥') } },
    { id: listed },
  ]);
  for (const word of ['荷塘镇', 'ht-2026-07']) expect(await found(word)).toHaveLength(1);
  expect(await found('公司荷塘')).toEqual([]);
});

it("takes erased details out of the store's and the index's files", async () => {
  const t = await start();
  const details = { person: '祁望舒', phone: '13955501234', email: 'qws@example.com' };
  const text = `联系人：${details.person}\n联系电话：${details.phone}\n邮箱：${details.email}`;
  const { batchId } = await t.addBatch([{ text }]);
  await t.notices.batches.undo(batchId);
  await t.addNotices([{ text }, ...Array(8).fill({ text: '详见招标文件。'.repeat(50) })]);
  await t.search.catchUp();

  const folder = t.platform.config.DATA_DIR;
  const index = openIndexFile(folder);
  const words = index.prepare('select cells from bodyBlocks').pluck().all() as Buffer[];
  index.close();
  async function onDisk() {
    const names = (await readdir(folder)).filter((name) => name.includes('.sqlite'));
    const bytes = Buffer.concat(
      await Promise.all(names.map((name) => readFile(join(folder, name)))),
    );
    return [...Object.values(details), ...words].filter((held) => bytes.includes(held));
  }
  expect(await onDisk()).not.toEqual([]);

  await t.call(eraseContact, { ...details, reason }, t.editor);
  await t.runJobs();
  expect(await onDisk()).toEqual([]);
});
