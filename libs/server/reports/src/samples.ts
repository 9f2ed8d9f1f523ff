import { reportKindLabels, shanghaiDay, type ReportKind } from '@tw/contract';
import type { Brand, Clock } from '@tw/server-platform';
import type { Subjects } from './contents/subjects';
import { renderReport } from './pdf/render';

/** Anyone signed in may ask for a sample, so each is made once a day. It bears its date. */
export function createSamples(clock: Clock, subjects: Subjects) {
  const made = new Map<string, { day: string; bytes: Promise<Buffer> }>();

  async function make(kind: ReportKind, brand: Brand) {
    const imprint = { brand, label: `${reportKindLabels[kind]}（样例）`, madeAt: clock.now() };
    return (await renderReport(await subjects.sampleOf(kind), imprint)).bytes;
  }

  return (kind: ReportKind, brand: Brand) => {
    const [key, day] = [`${brand.id} ${kind}`, shanghaiDay(clock.now())];
    const kept = made.get(key);
    if (kept?.day === day) return kept.bytes;
    const bytes = make(kind, brand);
    made.set(key, { day, bytes });
    bytes.catch(() => made.delete(key));
    return bytes;
  };
}
