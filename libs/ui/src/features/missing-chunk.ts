const lastReloadKey = 'reloadedForChunkAt';
const quietMs = 30_000;

/** The words that Chromium, Firefox and Safari use for a failed `import()`. */
export const isMissingChunk = (error: unknown) =>
  error instanceof Error &&
  /dynamically imported module|Importing a module script failed/i.test(error.message);

/** A reload would lose it, in a hidden tab too. A field's hidden twin only measures its height. */
const holdsWriting = () =>
  [...document.querySelectorAll('textarea')].some(({ value, readOnly }) => value && !readOnly);

/** A chunk that is still missing after a reload must not reload the page for ever. */
export function reloadOnce() {
  if (holdsWriting()) return;
  if (!navigator.onLine || Date.now() - Number(sessionStorage.getItem(lastReloadKey)) < quietMs)
    return;
  sessionStorage.setItem(lastReloadKey, String(Date.now()));
  location.reload();
}
