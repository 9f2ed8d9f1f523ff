import { type Found, placed, unplaced } from '../haystack/found';
import type { Hit, Haystack } from '../haystack/haystack';
import { afterLast } from '../values/characters';
import { lotName } from '../values/lot-names';
import { anyOf, everywhere, pattern } from '../values/patterns';
import { changedTo, type Wording } from './new-wording';

const halt = /暂停|中止|暂缓|暂时停止|暂不(?=开标|进行|组织)/;
const bidding = /招投?标|采购|开评?标|磋商|谈判|询价|比选|交易|项目|工程|标段|包/;
const untold =
  /(?:另行(?:通知|公告|发布|告知|确定|公布|安排)|待定|另定)(?![为于在]|如下)|(?:后续|另行?发)(?:公告|通知)为准/;

const halted = anyOf(
  pattern`(?:${bidding}|活动|工作|因故|予以|决定|现|故)(?:现|需要?|将|暂时|先|即日起)?${halt}(?!施工|营业|期|.{0,6}资格)`,
  pattern`${halt}(?:(?=${lotName})|(?:本次|本|该|此次|进行|组织){0,2}${bidding}(?!资格))`,
);
const unscheduled = anyOf(
  pattern`(?:开标|截止)[^,。;]{0,30}${changedTo}[:“]?${untold}`,
  pattern`(?:开标|开启|投标截止|[递提]交[^,。;]{0,8}截止|磋商|谈判|恢复)[^,。;]{0,10}(?:时间|日期)(?:(?!不变|踏勘|答疑)[^,。;\d]){0,16}${untold}`,
  pattern`(?:延期|推迟|延后|延迟|取消)(?:(?!踏勘|答疑|[至到]\d)[^。;]){0,30}(?:时间|日期)[^,。;\d]{0,6}${untold}|(?:开标延期|延期开标|无限期)[^。;\d]{0,8}(?:${untold}|延期|推迟)`,
);
const resumed = pattern`恢复(?=${lotName})|(?:恢复|重新?启动?)(?:本次|本|该|进行|正常){0,2}(?!工程|项目[^招采])${bidding}|(?:${bidding}|活动|工作)(?:现|予以|正式|即日起){0,2}(?:恢复(?!重建|工程|治理|项目)|重启|继续进行)|解除暂停|暂停期?已?经?(?:结束|解除)|现予?以?恢复`;
const signs = everywhere(pattern`(?<halted>${halted})|(?<unscheduled>${unscheduled})|${resumed}`);

/** 如需恢复招标, 恢复招标的时间, 被暂停投标: what is only foreseen, or is said of a bidder. */
const supposedInSentence = /如(?:[有遇因需果])|若(?!干)|一旦|答复前/;
const supposedInClause = /如(?!下)|待|何时|是否|有权|可能|应当|被|[不未没]处于|否则|[问疑]:/;
const foreseen =
  /^[^,。;]{0,4}(?:时间|日期|事宜|[时后前]|与否)[^。;\d]{0,12}(?:另行|待定|关注|为准)/;
const lotAhead = pattern`^(?:本项目的?|对)?${lotName}`;

const haltedHeading = pattern`${halt}(?:[\])】]?(?:招标|采购|开标)?的?(?:公告|通知|公示)|.{0,3}$)|关于${halt}`;
const resumedHeading = /(?:恢复|重启)(?:招标|采购|开标)?的?(?:公告|通知)|关于恢复/;

const isStop = ({ groups }: Hit) => (groups.halted ?? groups.unscheduled) !== undefined;

function isStated(haystack: Haystack, hit: Hit, wording: Wording): boolean {
  const lead = haystack.before(hit, 30);
  const clause = lead.slice(afterLast(lead, '。;,')) + hit.words.slice(0, 2);
  const last = { start: hit.end - 1, end: hit.end };
  return !(
    supposedInSentence.test(lead.slice(afterLast(lead, '。;'))) ||
    supposedInClause.test(clause) ||
    wording.isAsked(hit) ||
    (!isStop(hit) && foreseen.test(haystack.after(hit, 30))) ||
    (wording.isSuperseded(last) && wording.isAnswered(last)) ||
    // The heading names the notice, and not what it stops.
    /^(?:招标|采购)?的?(?:公告|通知|公示)/.test(haystack.after(hit, 5))
  );
}

/** Each statement that bidding stops (true) or resumes (false), in order; with none, the heading's. */
export function suspensions(haystack: Haystack, title: string, wording: Wording): Found<boolean>[] {
  const hits = haystack.find(signs).filter((hit) => isStated(haystack, hit, wording));
  // After 二标段暂停, 开标时间另行通知 speaks of that lot and adds nothing.
  const isHalted = hits.some(({ groups }) => groups.halted);
  const stated = hits
    .filter(({ groups }) => !isHalted || !groups.unscheduled)
    .map((hit) => {
      const lot = lotAhead.exec(haystack.after(hit, 16))?.[0];
      return placed(
        isStop(hit),
        lot ? haystack.spanOf(hit.to + lot.length - 1, hit.to + lot.length) : hit,
      );
    });
  if (stated.length > 0) return stated;
  const headings = [title, haystack.dense.slice(0, 100)];
  if (headings.some((heading) => resumedHeading.test(heading))) return [unplaced(false)];
  return headings.some((heading) => haltedHeading.test(heading)) ? [unplaced(true)] : [];
}
