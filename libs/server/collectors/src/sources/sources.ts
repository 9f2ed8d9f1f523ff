import { toPrintedReading } from '@tw/notice-reader';
import { noNotes, readNotices } from '@tw/server-intake';
import { OperatorError } from '@tw/server-platform';
import { wordsOf } from '../problems';
import { CollectorStop } from '../readers/collector';
import { conditionOf, type Source } from './health';
import { createOwed } from './owed';
import { createSchedule } from './schedule';
import { sampledNotices, type Visit } from './source-kind';
import { kindOf, parseSourceSettings, type SourceSettings } from './source-kinds';
import { createSourceRuns, type RunNeeds, type RunOptions } from './source-runs';
import { createSourcesRepository } from './sources.repository';

export function createSources(needs: RunNeeds) {
  const { platform, wait } = needs;
  const repository = createSourcesRepository(platform.tables());
  const run = createSourceRuns(needs, repository);
  const owedBy = (name: string) => createOwed(platform.tables(), name);
  const { now } = platform.clock;
  const visit = { now, wait, allowedNetworks: platform.config.SOURCES_ALLOW_NETWORKS };

  async function list(): Promise<Source[]> {
    const [calendar, owedOf] = [await needs.calendar(), await repository.owed()];
    return (await repository.all())
      .map((source) => ({ ...source, owed: owedOf(source.name) }))
      .map((source) => ({ ...source, condition: conditionOf(source, calendar, now()) }));
  }

  async function named(name: string) {
    const source = (await list()).find((each) => each.name === name);
    if (!source)
      throw new OperatorError(`There is no source named ${name}: add it with "sources add".`);
    return source;
  }

  /** What a source lists now, and how its first notices are read. Nothing is stored or moved. */
  async function sample(settings: SourceSettings, thisVisit: Visit) {
    const {
      listed,
      inputs,
      options = {},
      faults = [],
    } = await kindOf(settings).sample(settings, thisVisit);
    const readings = [];
    const notes = noNotes();
    for await (const reading of readNotices(inputs, options, now(), notes))
      if (readings.push(reading) === sampledNotices) break;
    return { listed, readings, rejected: notes.rejected, warnings: faults.map(wordsOf) };
  }

  return {
    list,

    /** A new source is off. A known one takes the settings and keeps its state. */
    async save(name: string, given: unknown) {
      if (!/^[a-z0-9][a-z0-9-]{0,39}$/.test(name)) {
        throw new OperatorError(
          "A source's name takes up to 40 lower-case letters, digits and hyphens.",
        );
      }
      const settings = parseSourceSettings(given);
      await repository.save(name, await kindOf(settings).prepare(settings));
      await owedBy(name).retryLists();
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
        const { readings, warnings, ...rest } = await sample((await named(name)).settings, visit);
        return {
          ...rest,
          readings: readings.map(toPrintedReading),
          warnings: warnings.map(({ en }) => en),
        };
      } catch (error) {
        throw error instanceof CollectorStop
          ? new OperatorError(`The preview stopped: ${error.message}.`)
          : error;
      }
    },

    async collect(name: string, options?: RunOptions) {
      const source = await named(name);
      if (!source.enabled)
        throw new OperatorError(
          `The source ${name} is off: turn it on with "sources enable ${name}".`,
        );
      const result = await run(source, { ...options, queues: true });
      if (!result)
        throw new OperatorError(`The source ${name} is being collected by another process.`);
      return result;
    },

    collectDue: createSchedule(platform, repository, run),

    async owed(name: string) {
      await named(name);
      return owedBy(name).show(await needs.calendar(), now());
    },

    /** For what has been fetched by hand, or cannot be had. A fault that goes on is found again. */
    async writeOff(name: string) {
      const { failures, problems } = await named(name);
      await owedBy(name).writeOff();
      const remaining = JSON.stringify(failures > 0 ? problems : []);
      await repository.update(name, { problems: remaining, flawedRuns: 0 });
    },

    noteTold: (name: string, faults: string[]) =>
      repository.update(name, { toldFaults: JSON.stringify(faults) }),
  };
}

export type Sources = ReturnType<typeof createSources>;
