// `toLocaleString` builds a format at every call, and a gate words each of a company's jobs.
const withCommas = new Intl.NumberFormat('zh-CN', { maximumFractionDigits: 2 }).format;

/** `12,345` */
export const formatCount = (count: number) =>
  count.toLocaleString('zh-CN', { maximumFractionDigits: 0 });

/** A price to the fen: `¥2,980`, `¥0.10`. */
export const formatPrice = (fen: number) =>
  `¥${(fen / 100).toLocaleString('zh-CN', { minimumFractionDigits: fen % 100 === 0 ? 0 : 2 })}`;

/** A project's amount as the trade says it: `8,600元`, `862.35万元`, `1.2亿元`. */
export function formatMoney(fen: number) {
  const yuan = fen / 100;
  // The bound is where rounding to two places would give 10,000万元.
  if (yuan >= 99_999_950) return `${withCommas(yuan / 1e8)}亿元`;
  if (yuan >= 10_000) return `${withCommas(yuan / 1e4)}万元`;
  return `${withCommas(yuan)}元`;
}
