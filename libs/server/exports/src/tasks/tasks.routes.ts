import { createReadStream } from 'node:fs';
import {
  keptToAwards,
  downloadExport,
  draftAwardExport,
  draftQueryExport,
  draftStarExport,
  getExportStatus,
  getLastExportEmail,
  listExports,
  placeExport,
  previewExport,
  removeExport,
  resumeExport,
  shanghaiDay,
} from '@tw/contract';
import type { Identity } from '@tw/server-identity';
import type { Messaging } from '@tw/server-messaging';
import type { Notices } from '@tw/server-notices';
import { RawReply, Refusal, route, type Platform, type Viewer } from '@tw/server-platform';
import type { Allowance } from '../allowance/allowance';
import { cellText } from '../sheets/columns';
import type { Drafts } from './drafts';
import type { Placing } from './placing';
import { underWay, type TasksRepository } from './tasks.repository';

const previewRows = 5;
const subjects = { notice: '招投标数据', approval: '审批项目', proposed: '拟在建项目' };
const contentTypes = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

interface Dependencies {
  platform: Platform;
  messaging: Messaging;
  identity: Identity;
  notices: Notices;
  allowance: Allowance;
  drafts: Drafts;
  placing: Placing;
  tasks: TasksRepository;
}

export function taskRoutes({
  platform,
  messaging,
  identity,
  notices,
  allowance,
  drafts,
  placing,
  tasks,
}: Dependencies) {
  const priced = async (viewer: Viewer, draft: { id: number; total: number }) => ({
    ...draft,
    ...(await allowance.of(viewer)),
    mailOffered: messaging.mailConfigured,
  });

  return [
    route(draftQueryExport, async ({ viewer, input: { sort, ...query } }) =>
      priced(viewer, await drafts.ofQuery(viewer, subjects[query.collection], query, sort)),
    ),

    route(draftAwardExport, async ({ viewer, input: { sort, ...query } }) =>
      priced(viewer, await drafts.ofQuery(viewer, '中标数据', keptToAwards(query), sort)),
    ),

    route(draftStarExport, async ({ viewer }) => priced(viewer, await drafts.ofStars(viewer))),

    route(previewExport, async ({ viewer, input: { id, fields } }) => {
      const { ids } = await drafts.open(viewer, id, previewRows);
      const shown = await (await notices.sheetRows(ids, viewer))(ids);
      return { rows: shown.map((notice) => fields.map((field) => cellText(field, notice))) };
    }),

    route(placeExport, ({ viewer, input }) => {
      if (input.email && !messaging.mailConfigured)
        throw new Refusal('conflict', '本站未开通邮件发送，请直接下载');
      return placing.place(viewer, input);
    }),

    route(resumeExport, ({ viewer, input }) => placing.resume(viewer, input.id)),
    route(getExportStatus, ({ viewer, input }) => placing.own(viewer, input.id)),
    route(listExports, ({ viewer, input }) => tasks.page(viewer.userId, input)),

    route(downloadExport, async ({ viewer, input }) => {
      const { status, file, format, title, createdAt } = await placing.own(viewer, input.id);
      if (status !== 'done')
        throw new Refusal(
          'conflict',
          status === 'expired' ? '文件已过期，请重新导出' : '文件尚未生成',
        );
      const name = `${title.replace(/[\\/:*?"<>|\s]+/g, '-')}-${shanghaiDay(createdAt)}.${format}`;
      return RawReply.download(
        createReadStream(platform.files.path(file)),
        contentTypes[format],
        name,
      );
    }),

    route(removeExport, ({ viewer, input }) =>
      allowance.alone(viewer.accountId, async () => {
        const { id, status, file } = await placing.own(viewer, input.id);
        if (underWay.includes(status)) throw new Refusal('conflict', '文件正在生成，请稍后再删除');
        await tasks.remove(id);
        await platform.discardFile(file);
        return null;
      }),
    ),

    route(getLastExportEmail, async ({ viewer: { userId } }) => ({
      email: ((await tasks.lastMailed(userId)) ?? (await identity.profileOf(userId))).email,
    })),
  ];
}
