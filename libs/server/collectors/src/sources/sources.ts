import { toPrintedReading } from '@tw/notice-reader';
import { type Importer, noNotes, readNotices } from '@tw/server-intake';
import { OperatorError, type Platform } from '@tw/server-platform';
import { CollectorStop } from '../readers/collector';
import { sampledNotices, type SourceKind, type Visit } from './source-kind';
import { kindOf, parseSourceSettings, type SourceSettings } from './source-kinds';
import { createSourceRuns, type RunOptions, type Wait } from './source-runs';
import { createSourcesRepository } from './sources.repository';

export function createSources({
  platform,
  importer,
  wait,
}: {
  platform: Platform;
  importer: Importer;
  wait: Wait;
}) {
  const repository = createSourcesRepository(platform.tables());
  const runs = createSourceRuns({ platform, repository, importer, wait });
  const { now } = platform.clock;
  const visit = { now, wait, allowedNetworks: platform.config.SOURCES_ALLOW_NETWORKS };

  async function named(name: string) {
    const source = (await repository.all()).find((each) => each.name === name);
    if (!source)
      throw new OperatorError(`There is no source named ${name}: add it with "sources add".`);
    return source;
  }

  /** What a source lists now, and how its first notices are read. Nothing is stored or moved. */
  async function sample(settings: SourceSettings, thisVisit: Visit) {
    const { listed, inputs, options = {} } = await kindOf(settings).sample(settings, thisVisit);
    const readings = [];
    const notes = noNotes();
    for await (const reading of readNotices(inputs, options, now(), notes))
      if (readings.push(reading) === sampledNotices) break;
    return { listed, readings, rejected: notes.rejected };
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
      await repository.save(name, await kindOf(settings).prepare(settings));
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

    sample,

    async preview(name: string) {
      try {
        const { listed, readings, rejected } = await sample((await named(name)).settings, visit);
        return { listed, readings: readings.map(toPrintedReading), rejected };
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
    async collectDue(group: SourceKind<never>['group'], signal: AbortSignal, maxMs?: number) {
      const due = (await repository.all()).filter(
        ({ enabled, nextRunAt, settings }) =>
          enabled && nextRunAt <= now() && kindOf(settings).group === group,
      );
      await Promise.all(due.map(({ name }) => runs.run(name, { signal, maxMs })));
    },
  };
}

export type Sources = ReturnType<typeof createSources>;
