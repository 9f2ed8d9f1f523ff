import type { Call } from '@tw/contract';
import {
  openFeed,
  openGetNotice,
  openGetOrganisation,
  openGetProject,
  openSearch,
} from '@tw/contract-open-api';

interface Entry {
  title: string;
  call: Call;
  about: string;
  parameters: Record<string, string>;
}

export const reference: Entry[] = [
  {
    title: '搜索',
    call: openSearch,
    about: '条件写在 JSON 请求体中，均可省略。返回 total、items 和 next；next 为 null 即最后一页。',
    parameters: {
      collection: 'notice 招标公告（默认）、approval 审批项目、proposed 拟在建项目',
      'keywords, anyWords, notWords': '关键词数组：全部包含、包含任一、均不包含',
      scope: 'full 搜全文（默认）、title 只搜标题',
      regions: '地区数组，如 ["江苏省", "湖北省/宜昌市", "浙江省/杭州市/余杭区"]',
      'publishedFrom, publishedTo': '发布日期范围，如 2026-03-01',
      'minAmountFen, maxAmountFen': '金额范围，单位为分',
      sort: 'date 发布时间（默认）、deadline 截止时间、amount 金额、relevance 相关度',
      size: '每页条数，1 至 100，默认 20',
      after: '上一页返回的 next，原样传回',
    },
  },
  {
    title: '公告',
    call: openGetNotice,
    about: '返回公告的要素（facts）、更正后的各项截止时间（deadlines）、正文（body）和来源。',
    parameters: { id: '搜索或增量同步返回的 id' },
  },
  {
    title: '项目',
    call: openGetProject,
    about: '按时间顺序返回同一项目的招标、更正、候选人和中标公告。',
    parameters: { id: '公告的 projectId。项目合并后会变化，以公告的最新值为准' },
  },
  {
    title: '企业',
    call: openGetOrganisation,
    about: '返回企业作为中标人、业主或代理的业绩统计，以及资质和信用。',
    parameters: { 'name, id': '企业全称或企业 id，二选一' },
  },
  {
    title: '增量同步',
    call: openFeed,
    about:
      '返回 cursor 之后新增、变更和撤回的公告。notice 有值时按 id 覆盖保存，为 null 时删除。处理完一页再保存返回的 cursor；more 为 true 时继续请求。升级会员或增加省份后，请从头同步一次。',
    parameters: {
      cursor: '上一次返回的 cursor。省略则从头开始，now 表示从现在开始',
      size: '每页条数，1 至 500，默认 100',
    },
  },
];

export const replyCodes = {
  '200': '成功',
  '400': '参数有误，message 说明原因',
  '401': '缺少密钥，或密钥无效、已撤销',
  '403': '子账号已被暂停',
  '404': '没有这条公告、项目或企业',
  '409': 'cursor 已不适用，请从头同步',
  '429': '今日额度用完，Retry-After 响应头为需等待的秒数',
  '430': '会员权限不足（HTTP 状态为 403）',
};

export const curlExample = (origin: string, secret = '$API_KEY') =>
  [
    `curl -sS '${origin}${openSearch.path}'`,
    `-H "Authorization: Bearer ${secret}"`,
    `-H 'Content-Type: application/json'`,
    `-d '{"keywords": ["工程"], "size": 3}'`,
  ].join(' \\\n  ');
