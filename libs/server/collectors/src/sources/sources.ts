import { mkdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { toPrintedReading } from '@tw/notice-reader';
import { noNotes, type Importer, fileInput, rowsInput, readNotices, checkSelectors } from '@tw/server-intake';
import { messageOf, OperatorError, type Platform } from '@tw/server-platform';
import { type Collector, CollectorStop } from '../readers/collector';
import { createSourceRuns, type RunOptions, type Wait } from './source-runs';
import { parseSourceSettings } from './source-settings';
import { createSourcesRepository } from './sources.repository';
import { folderOptions, settledFiles } from './watched-folder';

const previewedNotices = 3;
const previewedLists = 10;

export function createSources({
  platform,
  importer,
  wait,
}: {
  platform: Platform;
  importer: Importer;
  wait: Wait;
}) {
  const repository = createSourcesRepository(platform.db);
  const runs = createSourceRuns({ platform, repository, importer, wait });
  const { now } = platform.clock;

  async function named(name: string) {
    const source = (await repository.all()).find((each) => each.name === name);
    if (!source)
      throw new OperatorError(`There is no source named ${name}: add it with "sources add".`);
    return source;
  }

  async function firstNotices(collector: Collector) {
    const rows = [];
    for (const list of collector
      .lists({ startedAt: now(), previousStartedAt: null })
      .slice(0, previewedLists)) {
      const { links } = await list.page(1);
      for (const link of links.slice(0, previewedNotices)) rows.push(await collector.notice(link));
      if (links.length > 0)
        return { listed: links.map(({ title }) => title), inputs: [rowsInput(list.name, rows)] };
    }
    return { listed: [], inputs: [] };
  }

  return {
    list: repository.all,

    /** A new source is off. A known one takes the settings and keeps its state. */
    async save(name: string, given: unknown) {
      if (!/^[a-z0-9][a-z0-9-]{0,39}$/.test(name)) {
        throw new OperatorError(
          "A source's name takes up to 40 lower-case letters, digits and hyphens.",
        );
      }
      const settings = parseSourceSettings(given);
      if (settings.type === 'folder') {
        settings.path = resolve(settings.path);
        await mkdir(settings.path, { recursive: true }).catch((error: unknown) => {
          throw new OperatorError(
            `The folder ${settings.path} cannot be made (${messageOf(error)}).`,
          );
        });
      }
      if (settings.type === 'site') await checkSelectors(settings.list, settings.detail);
      await repository.save(name, settings);
      return named(name);
    },

    async setEnabled(name: string, enabled: boolean) {
      const source = await named(name);
      const enabledAt = source.enabled ? source.enabledAt : now();
      await repository.update(name, { enabled: Number(enabled), enabledAt, nextRunAt: 0 });
    },

    async remove(name: string) {
      await named(name);
      await repository.remove(name);
    },

    /** What the source lists now, and how its first notices are read. Nothing is stored or moved. */
    async preview(name: string) {
      const { settings } = await named(name);
      const readings = [];
      const notes = noNotes();
      try {
        const files = settings.type === 'folder' ? await settledFiles(settings.path, wait) : [];
        const { listed, inputs } =
          settings.type === 'folder'
            ? {
                listed: files.map((file) => file.name),
                inputs: files.map((file) => fileInput(join(settings.path, file.name))),
              }
            : await firstNotices(runs.collectorFor(settings));
        for await (const reading of readNotices(
          inputs,
          settings.type === 'folder' ? folderOptions(settings) : {},
          now(),
          notes,
        )) {
          if (readings.push(toPrintedReading(reading)) === previewedNotices) break;
        }
        return { listed, readings, rejected: notes.rejected };
      } catch (error) {
        throw error instanceof CollectorStop
          ? new OperatorError(`The preview stopped: ${error.message}.`)
          : error;
      }
    },

    async collect(name: string, options?: RunOptions) {
      const { enabled } = await named(name);
      if (!enabled)
        throw new OperatorError(
          `The source ${name} is off: turn it on with "sources enable ${name}".`,
        );
      const result = await runs.run(name, options);
      if (!result)
        throw new OperatorError(`The source ${name} is being collected by another process.`);
      return result;
    },

    /** Runs the sources whose turn has come, side by side, since each mostly waits. */
    async collectDue(which: 'folders' | 'sites', signal: AbortSignal, maxMs?: number) {
      const due = (await repository.all()).filter(
        ({ enabled, nextRunAt, settings }) =>
          enabled && nextRunAt <= now() && (settings.type === 'folder') === (which === 'folders'),
      );
      await Promise.all(due.map(({ name }) => runs.run(name, { signal, maxMs })));
    },
  };
}

export type Sources = ReturnType<typeof createSources>;
