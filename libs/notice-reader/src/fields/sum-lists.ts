import { listedByLot } from '../lots/lot-lists';
import type { LotMap } from '../lots/lot-map';
import type { Haystack } from '../haystack/haystack';
import { sumAt } from '../haystack/sums';

/** A figure with a unit, one that stands alone after a colon, or capitals. */
const start =
  /(?<![\d.])\d[\d,.]*(?:\s?[\d.]+)??\s?\(?(?:万(?!平|[㎡m吨亩立])|亿|元)|(?<=[:¥为]\s{0,2}|[标段包)]\s)\d[\d,.]{2,}(?=[\s;,。、)]|$)|[壹贰叁肆伍陆柒捌玖拾]{1,2}[拾佰仟万亿]/;

/** The sums that follow a label lot by lot. */
export const sumsByLot = (
  haystack: Haystack,
  lots: LotMap,
  from: number,
  label: string,
  otherMatter: RegExp,
) =>
  listedByLot(haystack, lots, from, {
    start,
    otherMatter,
    read: (at) => sumAt(haystack, at, label),
  });
