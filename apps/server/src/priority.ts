import { readdirSync } from 'node:fs';
import { constants, setPriority } from 'node:os';

/** Lets other processes have the processor before this one. It cannot be undone. */
export function lowerPriority() {
  // Linux keeps a priority for each thread, and other systems one for the process.
  for (const id of process.platform === 'linux' ? readdirSync('/proc/self/task') : [0])
    try {
      setPriority(Number(id), constants.priority.PRIORITY_BELOW_NORMAL);
    } catch {
      // The thread has ended, or is lower already.
    }
}
