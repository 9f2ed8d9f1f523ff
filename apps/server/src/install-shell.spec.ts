import { cp, mkdtemp, readdir, readFile, rm, symlink, utimes, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fastify from 'fastify';
import { installShell } from './install-shell';
import { serveShell } from './serving/shell-files';
import { findShells } from './shells';
import { builtApps, newInstallation } from './testing/installation';

let root,
  shells,
  builds = 0;
const served = (brand) => join(root, 'served', `${brand}-shell`);

/** A build of a brand whose page names one asset. */
async function buildOf(brand, asset, folder = join(root, `build-${++builds}`)) {
  for (const file of ['brand.json', 'favicon.svg'])
    await cp(`${builtApps}/${brand}-shell/${file}`, join(folder, file));
  await cp(join(folder, 'favicon.svg'), join(folder, 'assets', asset));
  await writeFile(join(folder, 'index.html'), `<script src="/admin/assets/${asset}"></script>`);
  return folder;
}

beforeEach(async () => {
  root = await mkdtemp(join(tmpdir(), 'tender-workbench-'));
  for (const brand of ['tender', 'statebid']) await buildOf(brand, 'first.js', served(brand));
  shells = await findShells({ SHELLS_DIR: join(root, 'served') });
});
afterEach(() => rm(root, { recursive: true }));

it('serves the new page at once, and the old assets still, and leaves the other brand alone', async () => {
  const app = fastify();
  serveShell(app, served('tender'));
  expect((await app.inject('/admin/dashboard')).body).toContain('first.js');

  await installShell(await buildOf('tender', 'second.js'), shells);

  expect((await app.inject('/admin/dashboard')).body).toContain('second.js');
  for (const asset of ['first.js', 'second.js'])
    expect((await app.inject(`/admin/assets/${asset}`)).statusCode).toBe(200);
  expect(await readdir(join(served('statebid'), 'assets'))).toEqual(['first.js']);
  expect(await readFile(join(served('statebid'), 'index.html'), 'utf8')).toContain('first.js');
});

it('keeps an asset for a month after its build is replaced, however long that build ran', async () => {
  const assets = join(served('tender'), 'assets');
  const age = (asset) => utimes(join(assets, asset), 0, 0);
  await age('first.js');
  await installShell(await buildOf('tender', 'second.js'), shells);
  expect(await readdir(assets)).toEqual(['first.js', 'second.js']);

  await Promise.all(['first.js', 'second.js'].map(age));
  await installShell(await buildOf('tender', 'third.js'), shells);
  expect(await readdir(assets)).toEqual(['second.js', 'third.js']);
});

it.each([
  ['assets/second.js', 'is incomplete: it has no assets/second.js'],
  ['index.html', 'is not a built shell: it has no index.html'],
])('refuses a build without %s, and changes nothing', async (file, cause) => {
  const build = await buildOf('tender', 'second.js');
  await rm(join(build, file));
  await expect(installShell(build, shells)).rejects.toThrow(cause);
  expect(await readFile(join(served('tender'), 'index.html'), 'utf8')).toContain('first.js');
});

it('answers for both brands where no shell has been built', async () => {
  await cp(join(builtApps, 'server'), join(root, 'apps/server'), { recursive: true });
  await symlink(join(builtApps, '../../node_modules'), join(root, 'node_modules'), 'junction');
  const product = await newInstallation({}, join(root, 'apps'));
  try {
    const server = await product.serve();
    expect(await (await fetch(product.origin('statebid'))).text()).toContain('国资招采工作台');
    expect((await fetch(`${product.origin('tender')}/admin/`)).status).toBe(404);
    expect((await server.stop()).stderr).toContain('tender has no built shell');
  } finally {
    await product.remove();
  }
});
