export { formatCount, formatMoney } from '@tw/contract';

/** A price to the fen: `¥2,980`, `¥0.10`. */
export const formatPrice = (fen: number) =>
  `¥${(fen / 100).toLocaleString('zh-CN', { minimumFractionDigits: fen % 100 === 0 ? 0 : 2 })}`;
