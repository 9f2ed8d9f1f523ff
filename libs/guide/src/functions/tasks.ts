import { paths } from '@tw/contract';

/** What a member may want to do, and the page for it. */
export const tasks = [
  { path: paths.setUp, aim: '刚开始', text: '输入企业名称，带出资质和业绩，并推荐订阅和对手。' },
  {
    path: paths.noticeSearch,
    aim: '找项目',
    text: '按关键词、地区、金额和截止状态查询招标与中标公告。',
  },
  {
    path: paths.biddingSubscriptions,
    aim: '不漏标',
    text: '保存查询条件，新公告自动匹配并推送给您。',
  },
  {
    path: paths.upfrontSubscriptions,
    aim: '提前跟进',
    text: '在招标之前，收到采购意向和招标预告。',
  },
  { path: paths.approvalSearch, aim: '看立项', text: '查询已审批、核准或备案的项目。' },
  {
    path: paths.proposedSearch,
    aim: '看拟在建',
    text: '按阶段、类型和投资额查询拟建与在建项目。',
  },
  { path: paths.ownerSubscriptions, aim: '盯业主', text: '关注的业主发布公告时通知您。' },
  { path: paths.rivalSubscriptions, aim: '盯对手', text: '对手入围或中标时通知您。' },
  {
    path: paths.organisationQuery,
    aim: '查企业',
    text: '查看一家单位的招标和中标记录。',
  },
  {
    path: paths.market,
    aim: '看市场',
    text: '了解一个行业或地区的规模和走势。',
  },
  { path: paths.exports, aim: '做报表', text: '把查询结果导出为表格。' },
  { path: paths.history, aim: '找回看过的', text: '查看浏览过和收藏的公告。' },
  { path: paths.business, aim: '带团队', text: '维护企业资料，为同事开通子账号。' },
];
