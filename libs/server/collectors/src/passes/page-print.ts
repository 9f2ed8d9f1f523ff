import { createHash } from 'node:crypto';
import type { Row } from '@tw/server-intake';

const counter =
  /(浏览|阅读|点击|访问|查看|人气|关注|下载)(次数|人数|人次|量|数|率)?[:：]?[(（【[]?[\d,.]+[万次人]?/g;
const clock = /(今天是|当前时间|打印时间|服务器时间)[:：]?[\d\-/:年月日时分秒]+(星期.)?/g;
const countdown = /(剩余(时间)?|还剩|还有|倒计时)[:：]?(\d+(天|小时|时|分钟|分|秒))+/g;

/** Equal for two visits to a page that says the same. Its counters, clocks and links' tokens are left out. */
export function printOf({ html = '', ...fields }: Row) {
  const text = String(html)
    .replace(/<a\s[^<>]*?href="([^"?#]*)[^<>]*>/gi, '$1')
    .replace(/<[^<>]*>|\s|&nbsp;/g, '');
  const said = [counter, clock, countdown].reduce((rest, noise) => rest.replace(noise, ''), text);
  return createHash('sha256')
    .update(JSON.stringify([fields, said]))
    .digest('base64url')
    .slice(0, 22);
}
