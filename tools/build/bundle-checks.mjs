import { gzipSync } from 'node:zlib';

/**
 * The gzipped size of all the JavaScript that a screen needs, in kB of 1,000 bytes.
 * @param {import('vite').Rolldown.OutputChunk[]} chunks
 * @param {string[]} lazyFiles
 */
export function screenKb(chunks, lazyFiles) {
  const needed = new Set(chunks.filter(({ isEntry }) => isEntry));
  for (const file of lazyFiles) {
    const holder = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(file)));
    if (!holder) throw new Error(`The size budget counts ${file}, which is not in the bundle`);
    needed.add(holder);
  }
  // A set's iteration reaches what is added on the way.
  for (const { imports } of needed) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  }
  return [...needed].reduce((sum, { code }) => sum + gzipSync(code).length, 0) / 1000;
}

/**
 * What would give a brand away in minified code. The bare id will not do: `tender` is also a kind of notice.
 * @param {{ id: string, name: string, smsSignInPath: string, session: { tokenCookie: string } }} brand
 * @param {string} code
 */
export function tracesOf({ id, name, smsSignInPath, session }, code) {
  const quotedIds = ['"', "'", '`'].map((quote) => `id:${quote}${id}${quote}`);
  return [name, smsSignInPath, session.tokenCookie, ...quotedIds].filter((trace) =>
    code.includes(trace),
  );
}
