import { temporaryFolder } from '@tw/server-platform/testing';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describeNoticeIndex } from '../testing/index-contract';
import { openEmbeddedIndex } from './embedded-index';

describeNoticeIndex(async () => {
  const dataDir = await temporaryFolder();
  return [openEmbeddedIndex(dataDir), openEmbeddedIndex(dataDir)];
});

it('says what to do about a damaged file', async () => {
  const dataDir = await temporaryFolder();
  await writeFile(join(dataDir, 'notice-index.sqlite'), 'not a database'.repeat(100));
  await expect(openEmbeddedIndex(dataDir).size()).rejects.toThrow(
    /notice-index\.sqlite.*delete it and run "reindex"/,
  );
});
