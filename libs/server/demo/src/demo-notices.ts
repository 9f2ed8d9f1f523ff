import { fileInput, rowsInput, type ImportReport } from '@tw/server-intake';
import { shanghaiDay } from '@tw/vocabulary';
import { z } from 'zod';
import type { Libs } from './libs';
import { inventApprovals, inventNotices, inventProposedProjects } from './market/market';
import { inventRegister } from './market/register';

/** What the demo was last filled with: `files`, or the day up to which notices were invented. */
const contentsKey = 'demo.contents';
const origin = 'demo';

const inventions = [
  { label: '演示公告', invent: inventNotices, as: undefined },
  { label: '演示审批项目', invent: inventApprovals, as: 'approval' },
  { label: '演示拟在建项目', invent: inventProposedProjects, as: 'proposed' },
  { label: '演示企业资质', invent: inventRegister, as: 'qualifications' },
] as const;

export type OnProgress = (soFar: ImportReport) => void;

export function createDemoNotices({ platform, notices, intake }: Libs) {
  const { settings, clock } = platform;

  async function fill(files: string[], onProgress?: OnProgress) {
    if (files.length > 0) {
      await settings.set(contentsKey, 'files');
      return [await intake.import(files.map(fileInput), { onProgress })];
    }

    const now = clock.now();
    const contents = await settings.get(contentsKey, z.string());
    if (contents === 'files' || contents === shanghaiDay(now)) return [];
    const reports: ImportReport[] = [];
    for (const { label, invent, as } of inventions) {
      reports.push(
        await intake.import([rowsInput(label, invent(now))], { as, origin, onProgress }),
      );
    }
    await settings.set(contentsKey, shanghaiDay(now));
    return reports;
  }

  async function removeInvented() {
    const invented = await notices.batches.list({ origin, page: 1, size: Number.MAX_SAFE_INTEGER });
    for (const { id } of invented.items) await notices.batches.undo(id);
    await settings.remove(contentsKey);
  }

  return { fill, removeInvented };
}
