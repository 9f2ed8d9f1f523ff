import type { Notices } from '@tw/server-notices';
import type { Platform } from '@tw/server-platform';
import type { Importer } from '../imports/importer';
import type { createUploadsRepository, Upload } from './uploads.repository';

/** What the routes and the jobs of uploads work with. */
export interface Uploading {
  platform: Platform;
  notices: Notices;
  importer: Importer;
  uploads: ReturnType<typeof createUploadsRepository>;
}

export async function removeFiles({ files }: Platform, ...names: (string | null)[]) {
  for (const name of names) if (name) await files.remove(name);
}

/** False where the upload has moved on meanwhile, and so stays. */
export async function discard({ platform, uploads }: Uploading, upload: Upload) {
  const removed = await uploads.remove(upload);
  if (removed) await removeFiles(platform, removed.file, removed.rejectedFile);
  return removed !== undefined;
}

export async function isUndone({ notices }: Uploading, { batchId }: Pick<Upload, 'batchId'>) {
  return batchId !== null && (await notices.batches.find(batchId))?.undoneAt !== null;
}
