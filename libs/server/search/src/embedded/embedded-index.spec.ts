import { temporaryFolder } from '@tw/server-platform/testing';
import { describeNoticeIndex } from '../testing/index-contract';
import { openEmbeddedIndex } from './embedded-index';

describeNoticeIndex(async () => {
  const dataDir = await temporaryFolder();
  return [openEmbeddedIndex(dataDir), openEmbeddedIndex(dataDir)];
});
