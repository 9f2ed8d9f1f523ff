import { spawnSync } from 'node:child_process';
import { readdir, utimes, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { temporaryFolder } from '../testing';
import { writeWhole } from './write-whole';

it('clears what dead writers have left in the folder, and nothing else', async () => {
  const folder = await temporaryFolder();
  let own = '';
  await writeWhole(join(folder, 'monday'), (path) => writeFile((own = path), ''));
  const deadPid = spawnSync(process.execPath, ['--version']).pid;
  const ofDead = basename(own).replace(/\d+\.part$/, `${deadPid}.part`);
  const [ofOtherMachine, old] = ['a.unfinished-far-1.part', 'b.unfinished-far-2.part'];
  const kept = [basename(own), ofOtherMachine, 'film.1.part'];
  for (const name of [ofDead, old, ...kept]) await writeFile(join(folder, name), '');
  for (const name of [old, 'film.1.part']) await utimes(join(folder, name), 0, 0);

  await writeWhole(join(folder, 'tuesday'), (path) => writeFile(path, ''));
  expect((await readdir(folder)).sort()).toEqual([...kept, 'monday', 'tuesday'].sort());
});
