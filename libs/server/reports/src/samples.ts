import { setTimeout as sleep } from 'node:timers/promises';
import { reportKindLabels, type ReportKind } from '@tw/contract-reports';
import { defineJob, handle, Refusal } from '@tw/server-platform';
import { shanghaiDay } from '@tw/vocabulary';
import type { Parts } from './dependencies';
import { renderReport } from './pdf/render';
import type { Tables } from './reports.migrations';

interface Sample {
  brand: string;
  kind: ReportKind;
}

const writeSample = defineJob<Sample>('reports.write-sample');

const pollMs = 200;
const mostPolls = 75;

/** Anyone signed in may ask for a sample, so a job makes each at most once a day. It bears its date. */
export function createSamples({ platform, subjects }: Parts) {
  const { clock, jobs } = platform;
  const db = platform.tables<Tables>();
  const today = () => shanghaiDay(clock.now());

  const find = (sample: Sample) =>
    db
      .selectFrom('reportSamples')
      .select(['day', 'pdf', 'tries'])
      .where((eb) => eb.and(sample))
      .executeTakeFirst();

  const job = handle(writeSample, async (sample) => {
    const kept = await find(sample);
    if (kept?.pdf && kept.day === today()) return;
    const contents = await subjects.sampleOf(sample.kind);
    const imprint = {
      brand: await platform.brands.get(sample.brand),
      label: `${reportKindLabels[sample.kind]}（样例）`,
      madeAt: clock.now(),
    };
    const pdf = contents && (await renderReport(contents, imprint)).bytes;
    const made = { day: today(), pdf, tries: (kept?.tries ?? 0) + 1 };
    await db
      .insertInto('reportSamples')
      .values({ ...sample, ...made })
      .onConflict((conflict) => conflict.columns(['brand', 'kind']).doUpdateSet(made))
      .execute();
  });

  /** An earlier day's sample is given at once, so only the very first request waits for the job. */
  async function pdfOf(sample: Sample) {
    const kept = await find(sample);
    const key = `${writeSample.name}:${sample.brand}:${sample.kind}`;
    if (!kept?.pdf || kept.day !== today()) await jobs.enqueue(writeSample, sample, { key });
    if (kept?.pdf) return kept.pdf;

    for (let poll = 0; poll < mostPolls; poll++) {
      await sleep(pollMs);
      const made = await find(sample);
      if (made?.pdf) return made.pdf;
      if (made?.tries !== kept?.tries)
        throw new Refusal('conflict', '收录的公告还太少，暂时没有样例');
    }
    throw new Refusal('conflict', '样例正在生成，请稍后再试');
  }

  return { job, pdfOf };
}

export type Samples = ReturnType<typeof createSamples>;
