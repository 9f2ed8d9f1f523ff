import { Refusal } from '@tw/server-platform';
import { imageSize } from 'image-size';

const maxSide = 6000;

/** No SVG: it can hold a script. */
export const mediaTypes = new Map([
  ['png', 'image/png'],
  ['jpg', 'image/jpeg'],
  ['webp', 'image/webp'],
]);

const signature = /^(89504e470d0a1a0a|ffd8ff|52494646.{8}57454250)/;

function measure(bytes: Buffer) {
  // Only these three formats' readers ever see a member's bytes.
  if (!signature.test(bytes.toString('hex', 0, 12))) return undefined;
  try {
    return imageSize(bytes);
  } catch {
    return undefined;
  }
}

/** The extension that the content calls for, whatever the file was named. */
export function extensionOf(bytes: Buffer) {
  const { type = '', width = 0, height = 0 } = measure(bytes) ?? {};
  if (!mediaTypes.has(type) || width * height === 0)
    throw new Refusal('badInput', '文件不是有效的图片，请上传 PNG、JPG 或 WebP 图片');
  if (Math.max(width, height) > maxSide)
    throw new Refusal('badInput', `图片的宽和高不能超过 ${maxSide} 像素`);
  return type;
}
