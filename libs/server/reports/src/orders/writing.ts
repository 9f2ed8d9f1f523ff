import { writeFile } from 'node:fs/promises';
import { dayMs, reportKeptDays, reportKindLabels, reportPath, reportSubject } from '@tw/contract';
import { defineJob, handle, persistent, Refusal, type Brand } from '@tw/server-platform';
import type { Parts } from '../dependencies';
import { renderReport } from '../pdf/render';
import type { StoredReport } from './reports.repository';

export const writeReport = defineJob<{ id: number }>('reports.write');

export function writingJob(parts: Parts) {
  const { platform, messaging, membership, allowance, reports, subjects } = parts;
  const { clock, files, log } = platform;

  async function write({ userId, kind, subject, title, file }: StoredReport) {
    const viewer = await membership.viewerOfUser(userId);
    if (!viewer) throw new Error('The account cannot be used.');
    const brand = await platform.brands.get(viewer.brand);
    const contents = await subjects.contentsOf(reportSubject.parse(JSON.parse(subject)), viewer);
    // Under a title of the member's own, the cover must still say whom or what it is about.
    const scope =
      title === contents.title ? contents.scope : `${contents.title}\n${contents.scope}`;
    const imprint = { brand, label: reportKindLabels[kind], madeAt: clock.now() };
    const { bytes, pages } = await renderReport({ ...contents, title, scope }, imprint);
    await writeFile(files.path(file), bytes, { flush: true });
    return { pages, brand };
  }

  const tell = ({ id, userId, kind }: StoredReport, topic: string, title: string, body: string) =>
    messaging.send({
      channel: 'inbox',
      key: `${topic}:${id}`,
      topic,
      userId,
      title,
      body,
      link: reportPath(kind),
    });

  async function fail(report: StoredReport) {
    if (!(await reports.move(report.id, 'waiting', { status: 'failed', charge: null }))) return;
    await allowance.giveBack(report.accountId, report.charge);
    await tell(report, 'report-failed', `报告生成失败：${report.title}`, '额度已退回，可以重试。');
  }

  /** The mail carries a link and no file, so that only the member who ordered the report can fetch it. */
  async function finish(report: StoredReport, { pages, brand }: { pages: number; brand: Brand }) {
    const { id, userId, kind, title, email } = report;
    const expiresAt = clock.now() + reportKeptDays * dayMs;
    if (!(await reports.move(id, 'waiting', { status: 'done', charge: null, pages, expiresAt })))
      return;
    const body = `共 ${pages} 页，保留 ${reportKeptDays} 天。`;
    await tell(report, 'report-done', `报告已生成：${title}`, body);
    if (!email) return;
    await messaging.send({
      channel: 'mail',
      key: `report-mail:${id}`,
      topic: 'report-done',
      userId,
      to: email,
      from: { name: brand.name, origin: brand.origin },
      subject: `您的${reportKindLabels[kind]}已生成`,
      text: `${body}\n登录后即可下载：${brand.origin}/admin${reportPath(kind)}`,
    });
  }

  const job = handle(writeReport, async ({ id }) => {
    const report = await reports.find(id);
    if (report?.status !== 'waiting') return;
    const written = await write(report).catch((error: unknown) => {
      // The search will be back, and the job is tried again until it is.
      if (error instanceof Refusal && error.reason === 'unavailable') throw error;
      log.error({ err: error, reportId: id }, 'a report failed');
      return null;
    });
    await allowance.alone(report.accountId, () =>
      written ? finish(report, written) : fail(report),
    );
    // The account was closed while the file was being written.
    if (!(await reports.find(id))) await files.remove(report.file);
  });
  return persistent(job);
}
