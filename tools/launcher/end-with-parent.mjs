const lookEveryMs = 100;

/**
 * npm starts a command through `sh`, and passes SIGTERM on to that. Debian's dies of it and tells
 * nobody, so the command takes the loss of its parent for the signal.
 */
export function endWithParent() {
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, lookEveryMs).unref();
}
