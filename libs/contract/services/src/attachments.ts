import { call, forSupport } from '@tw/contract';
import { id, rawOutput } from '@tw/vocabulary';
import { z } from 'zod';

export const attachmentLimits = {
  megabytes: 20,
  perMessage: 5,
  extensions: 'pdf doc docx wps xls xlsx csv ppt pptx txt ofd dwg jpg jpeg png zip rar 7z'.split(
    ' ',
  ),
};

const maxBytes = attachmentLimits.megabytes * 2 ** 20;

export const extensionOf = (name: string) => /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '';

/** Why a file cannot be attached, or null. */
export function attachmentFault({ name, size }: { name: string; size: number }) {
  const { extensions, megabytes } = attachmentLimits;
  if (name.length > 150) return '文件名不能超过 150 个字';
  if (!extensions.includes(extensionOf(name)))
    return `不支持“${name}”的格式，可上传 ${extensions.join('、')}`;
  if (size === 0) return `“${name}”是空文件`;
  return size > maxBytes ? `“${name}”超过了 ${megabytes} MB` : null;
}

export const serviceAttachment = z.object({ id, name: z.string(), size: z.number().int() });
export type ServiceAttachment = z.output<typeof serviceAttachment>;

export const attachmentIds = z
  .array(id)
  .max(attachmentLimits.perMessage, `一次最多 ${attachmentLimits.perMessage} 个附件`)
  .default([]);

export const uploadServiceAttachment = call({
  method: 'POST',
  path: '/workbench/api/service-attachments',
  summary: 'Keeps a file for a day, to be sent with a request or a message',
  access: 'member',
  upload: { maxBytes },
  output: serviceAttachment,
});

export const downloadServiceAttachment = call({
  method: 'GET',
  path: '/workbench/api/service-attachments/{id}',
  summary: "A file of one of the member's own requests",
  access: 'member',
  input: z.object({ id }),
  output: rawOutput,
});

export const downloadQueuedAttachment = call({
  ...downloadServiceAttachment,
  path: '/workbench/backend/service-attachments/{id}',
  summary: "A file of one of the brand's requests",
  ...forSupport,
  audit: 'service-request.download',
});
