import { rawOutput } from '@tw/vocabulary';
import { z } from 'zod';
import { call } from '../calls/call';

export const maxPictureBytes = 2 * 2 ** 20;

export const uploadAvatar = call({
  method: 'POST',
  path: '/workbench/api/center/avatar',
  summary: "Replaces the member's avatar with a PNG, JPEG or WebP file",
  access: 'member',
  upload: { maxBytes: maxPictureBytes },
  output: z.object({ path: z.string() }),
});

export const uploadLogo = call({
  ...uploadAvatar,
  path: '/workbench/api/center/logo',
  summary: "Replaces the company's logo; for a main account only",
});

export const getPicture = call({
  method: 'GET',
  path: '/workbench/api/pictures/{file}',
  summary: 'An avatar or a logo, by its unguessable name',
  access: 'public',
  input: z.object({ file: z.string().max(50) }),
  output: rawOutput,
});
