/** The record code of each tracked entry, by its title. Sidebar entries run from 72802 to 74102. */
export const recordCodes: Readonly<Record<string, number>> = {
  退出登录: 72602,
  数据看板: 72802,
  招标订阅: 72902,
  前期项目订阅: 73002,
  拟在建项目订阅: 73102,
  业主监控: 73202,
  对手监控: 73302,
  代理监控: 73402,
  招投标查询: 73502,
  审批项目查询: 73602,
  拟在建项目查询: 73702,
  企业查询: 73802,
  市场分析: 73902,
  项目预测: 74002,
  中标数据库: 74102,
  数据导出: 81002,
};
