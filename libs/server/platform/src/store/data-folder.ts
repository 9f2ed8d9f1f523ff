import { mkdir, rm, statfs, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { threadId } from 'node:worker_threads';
import { isDiskFull, OperatorError, reasonOf } from '../operator-error';

/** Makes the folder, and proves that it takes a write before anything depends on that. */
export async function prepareDataFolder(folder: string) {
  const probe = join(folder, `.write-check-${process.pid}-${threadId}`);
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await writeFile(probe, '.');
    await rm(probe, { force: true });
  } catch (error) {
    const advice = isDiskFull(error) ? 'make room' : 'set DATA_DIR to one that can';
    throw new OperatorError(
      `The data folder ${folder} cannot be written (${reasonOf(error)}): ${advice}.`,
    );
  }
}

export async function freeBytes(folder: string) {
  const { bavail, bsize } = await statfs(folder);
  return bavail * bsize;
}
