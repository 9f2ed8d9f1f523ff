import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { threadId } from 'node:worker_threads';
import { codeOf, messageOf, OperatorError } from '../operator-error';

const reasons: Record<string, string> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'it is on a read-only disk',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'part of its path is a file',
  EEXIST: 'it is a file',
};

/** Makes the folder, and proves that it takes a write before anything depends on that. */
export async function prepareDataFolder(folder: string) {
  const probe = join(folder, `.write-check-${process.pid}-${threadId}`);
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await writeFile(probe, '.');
    await rm(probe, { force: true });
  } catch (error) {
    const reason = reasons[codeOf(error) ?? ''] ?? messageOf(error);
    throw new OperatorError(
      `The data folder ${folder} cannot be written (${reason}): set DATA_DIR to one that can.`,
    );
  }
}
