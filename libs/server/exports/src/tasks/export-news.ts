import { exportKeptDays } from '@tw/contract';
import type { Identity } from '@tw/server-identity';
import type { Messaging } from '@tw/server-messaging';
import type { Platform } from '@tw/server-platform';
import type { Task } from './tasks.repository';

const link = '/dataServer/DataExport';

export function createExportNews({
  platform,
  messaging,
  identity,
}: {
  platform: Platform;
  messaging: Messaging;
  identity: Identity;
}) {
  const tell = ({ id, userId }: Task, topic: string, title: string, body: string) =>
    messaging.send({ channel: 'inbox', key: `${topic}:${id}`, topic, userId, title, body, link });

  return {
    failed: (task: Task) =>
      tell(
        task,
        'export-failed',
        `导出失败：${task.title}`,
        '所用额度已退回，可在导出记录中重试。',
      ),

    /** The mail carries a link and no file, so that only the member who placed the export can fetch it. */
    async done(task: Task, rows: number) {
      const { id, userId, email } = task;
      const body = `共 ${rows} 条，请在 ${exportKeptDays} 天内下载。`;
      await tell(task, 'export-done', `导出完成：${task.title}`, body);

      const principal = await identity.principalOf(userId);
      if (!email || !principal) return;
      const { name, origin } = await platform.brands.get(principal.brand);
      await messaging.send({
        channel: 'mail',
        key: `export-mail:${id}`,
        topic: 'export-done',
        userId,
        to: email,
        from: { name, origin },
        subject: '您的数据导出已完成',
        text: `您的数据导出已完成，${body}\n登录后即可下载：${origin}/admin${link}`,
      });
    },
  };
}

export type ExportNews = ReturnType<typeof createExportNews>;
