const lastReloadKey = 'reloadedForChunkAt';
const quietMs = 30_000;

/** The words that Chromium, Firefox and Safari use for a failed `import()`. */
export const isMissingChunk = (error: unknown) =>
  error instanceof Error &&
  /dynamically imported module|Importing a module script failed/i.test(error.message);

/** A chunk that is still missing after a reload must not reload the page for ever. */
export function reloadOnce() {
  if (!navigator.onLine || Date.now() - Number(sessionStorage.getItem(lastReloadKey)) < quietMs)
    return;
  sessionStorage.setItem(lastReloadKey, String(Date.now()));
  location.reload();
}
