import type { ServiceAttachment } from '@tw/contract-services';

/** `招标文件.pdf（1.2 MB）` */
export const fileLabel = ({ name, size }: ServiceAttachment) =>
  `${name}（${size < 2 ** 20 ? `${Math.ceil(size / 1024)} KB` : `${(size / 2 ** 20).toFixed(1)} MB`}）`;
