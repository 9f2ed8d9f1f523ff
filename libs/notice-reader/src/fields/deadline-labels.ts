import type { DeadlineName } from '@tw/contract';
import { everywhere, pattern } from '../values/patterns';

export type Meaning = [name: DeadlineName, score: number];

const bid = /投标|响应性?|报价|应答|竞价|竞标|申请|磋商|谈判|比选|参选|响应\)/;
const handIn = /递交|提交|上传|接收|接受|送[达交至]|寄[达至]/;
const papers = /(?:招标|采购|磋商|谈判|询价|预审|比选|交易|资审)\)?文件|标书/;
const obtain = /获取|下载|发售|购买|领取|出售|售卖/;

/** Labels before a date, with their scores. The one nearest to the date decides what it is. */
const labels: [DeadlineName | null, number, RegExp][] = [
  [
    null,
    0,
    // A label that follows the deposit's amount is not the deposit's.
    /保证金(?:(?!元.{0,4}(?:投标|开标|响应)).){0,14}(?:时间|日期|截止|[于在])|到[账帐].{0,6}|(?:公[告示]|发布|更正|定标|评[标审]|踏勘|[开竣完]工|签[订署到]|解密|样品.{0,4})(?:时间|日期|期限?)/g,
  ],
  ['questions', 4, /(?:提问|疑问|质疑|异议|澄清|答疑|提出问题).{0,10}(?:截止|时间|期限)/g],
  [
    'documents',
    4,
    everywhere(
      pattern`(?:${obtain}.{0,6}${papers}|${papers}.{0,6}${obtain}|获取文件|文件${obtain})(?:.{0,6}(?:时间|期限|截止))?|${obtain}(?:起止|截止)?(?:时间|期限)`,
    ),
  ],
  ['documents', 3, /报名.{0,6}(?:时间|日期|期限|截止)|凡有意.{0,24}[于在]/g],
  [
    'bids',
    5,
    everywhere(
      pattern`(?:${bid}(?:文件)?的?${handIn}?|${handIn}|文件${handIn}|${handIn}.{2,12}文件)的?(?:\(.{1,6}\))?截[止至](?:时间|日期)?|截标时间`,
    ),
  ],
  [
    'bids',
    3,
    everywhere(
      pattern`(?:${bid}文件的?${handIn}|${handIn}.{0,4}${bid}(?:文件)?的?|${handIn}|应答|报价|竞价)(?:起止)?时间`,
    ),
  ],
  ['opening', 4, /(?:开标|开启|开、?评标)(?:会议)?的?(?:地点[及和、与])?(?:时间|日期)|、开启/g],
  ['bids', 2, everywhere(pattern`${bid}文件的?${handIn}|${handIn}[^,。]{0,10}${bid}\)?文件`)],
  ['opening', 2, /(?:磋商|谈判|询价|比选)(?:会议)?时间/g],
];

const handInAhead = pattern`^[^。;\d]{0,10}前[^。;\d]{0,24}(?:${handIn}[^,]{0,8}${bid}\)?文件|${bid}文件.{0,8}${handIn})`;
const openingAhead = /^[^。;,]{0,70}(?:开标(?![室厅])|开、?评标)/;
const obtainAhead = pattern`^[^。]{0,100}(?:${obtain}.{0,6}${papers}|网上报名)`;
const bareLabel = /(?:[\d)、.;:]|^)(?:截止|开始)?时间[:为]$/;
const bothTimes = /截止.{0,12}开标(?:时间|日期)|开标.{0,10}截止/;

function nearestLabel(before: string) {
  let nearest: { name: DeadlineName | null; score: number; end: number } | null = null;
  for (const [name, score, label] of labels) {
    label.lastIndex = 0;
    for (let match = label.exec(before); match; match = label.exec(before)) {
      if (label.lastIndex > (nearest?.end ?? 0)) nearest = { name, score, end: label.lastIndex };
    }
  }
  if (!nearest) return null;
  const between = before.slice(nearest.end);
  // A bare 时间： belongs to the heading above it, however far that is.
  if (bareLabel.test(between)) return nearest;
  return between.length <= (between.endsWith(':') ? 70 : 40) &&
    !/。|详见|另行|^前|^之?[后起]/.test(between)
    ? nearest
    : null;
}

/**
 * The deadlines that a date gives, each with a score, by the words around it: none where they make
 * it something else, such as the deposit's, and null where they say nothing.
 */
export function meaningsOf(before: string, after: string, isRange: boolean): Meaning[] | null {
  if (handInAhead.test(after) && !/保证金/.test(before.slice(-20) + after.slice(0, 30)))
    return [['bids', 4]];
  if (/^.{0,12}到[账帐]/.test(after)) return [];
  const label = nearestLabel(before);
  if (label?.name && bothTimes.test(before.slice(-50)) && ['bids', 'opening'].includes(label.name))
    return [
      ['bids', 5],
      ['opening', 4],
    ];
  if (label) return label.name ? [[label.name, label.score]] : [];
  if ((isRange || after.startsWith('前')) && obtainAhead.test(after)) return [['documents', 3]];
  return before.endsWith('于') && openingAhead.test(after) ? [['opening', 1]] : null;
}
