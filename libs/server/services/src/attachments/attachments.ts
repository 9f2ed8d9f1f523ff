import { open } from 'node:fs/promises';
import {
  attachmentFault,
  downloadQueuedAttachment,
  downloadServiceAttachment,
  extensionOf,
  uploadServiceAttachment,
} from '@tw/contract-services';
import { every, RawReply, Refusal, route, type Platform } from '@tw/server-platform';
import { dayMs, hourMs } from '@tw/vocabulary';
import { createAttachmentsRepository } from './attachments.repository';

const memberUploads = { max: 30, windowMs: dayMs };
const staffUploads = { max: 500, windowMs: dayMs };

const missing = () => new Refusal('notFound', '附件不存在');

export function createAttachments({
  tables,
  files,
  discardFile,
  clock,
  limits,
  transaction,
}: Platform) {
  const stored = createAttachmentsRepository(tables());

  async function discard(removed: { file: string }[]) {
    for (const { file } of removed) await discardFile(file);
  }

  // Always a download of no stated type, so that no upload is ever drawn as a page of ours.
  async function download({ file, name }: { file: string; name: string }) {
    const content = (await open(files.path(file))).createReadStream();
    return RawReply.download(content, 'application/octet-stream', name);
  }

  const routes = [
    route(uploadServiceAttachment, async ({ viewer, bytes, fileName }) => {
      const given = { name: fileName.replace(/[\p{Cc}\p{Cf}]/gu, '').trim(), size: bytes.length };
      const fault = attachmentFault(given);
      if (fault) throw new Refusal('badInput', fault);
      const limit = viewer.staffRoles.length > 0 ? staffUploads : memberUploads;
      await limits.spend(
        `services.uploads.${viewer.userId}`,
        limit,
        `每天最多上传 ${limit.max} 个附件`,
      );
      const file = await files.put(bytes, extensionOf(given.name));
      return stored.insert({ ...given, file, uploaderId: viewer.userId, createdAt: clock.now() });
    }),

    route(downloadServiceAttachment, async ({ viewer, input }) => {
      const attachment = await stored.withRequest(input.id);
      if (attachment?.userId !== viewer.userId) throw missing();
      return download(attachment);
    }),

    route(
      downloadQueuedAttachment,
      async ({ viewer, input }) => {
        const attachment = await stored.withRequest(input.id);
        if (attachment?.brand !== viewer.brand) throw missing();
        return download(attachment);
      },
      // A file's name is the member's own words, which must not outlive their account.
      async ({ input }) => ({
        about: `第 ${(await stored.withRequest(input.id))?.requestId} 号申请的附件`,
      }),
    ),
  ];

  return {
    routes,
    jobs: [
      every(hourMs, 'services.remove-unsent-files', () =>
        transaction(async () => discard(await stored.removeUnsentBefore(clock.now() - dayMs))),
      ),
    ],
    ofRequest: stored.ofRequest,

    async bind(ids: number[], uploaderId: number, entryId: number) {
      if (ids.length === 0) return;
      if ((await stored.bind(ids, uploaderId, entryId)).length < new Set(ids).size)
        throw new Refusal('badInput', '有附件已失效，请移除后重新上传');
    },

    erase: async (userId: number) => discard(await stored.removeOf(userId)),
  };
}
