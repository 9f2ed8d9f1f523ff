import { serviceNames } from '../words/labels';

const page = <Path extends string>(path: Path, title: string) => ({ path, title });

const analysis = '/enterpriseAnalysis/informationQuery';

/** Every page of the workbench: its react-router pattern, without the base, and its title. */
export const sitemap = {
  signIn: page('/login', '登录'),
  resetPassword: page('/resetPassword', '找回密码'),
  invitation: page('/invitation', '接受邀请'),
  ticket: page('/ticket', '登录'),
  hop: page('/hop', '正在跳转'),
  jump: page('/jump/:code', '正在跳转'),
  notFound: page('/404', '页面不存在'),
  forbidden: page('/401', '无权访问'),
  dashboard: page('/dashboard', '数据看板'),
  introduction: page('/introduction', '功能介绍'),

  userCentre: page('/user/center', '个人中心'),
  settings: page('/infoEdit', '账号设置'),
  terms: page('/user/terms', '服务条款'),
  business: page('/businessManagement/index', '企业管理'),
  company: page('/user/company', '企业与子账号'),
  setUp: page('/user/setUp', '快速设置'),
  history: page('/browsingHistory/index', '浏览记录'),
  orders: page('/myOrder/index', '我的订单'),
  quote: page('/myOrder/quote', '报价单'),
  purchase: page('/pay/standard', '购买会员'),

  noticeSearch: page('/informationQuery/bid', '招投标查询'),
  approvalSearch: page('/informationQuery/approve', '审批项目查询'),
  proposedSearch: page('/informationQuery/build', '拟在建项目查询'),
  sample: page('/lookSample', '查看样例'),
  noticeDetail: page('/detail/notice/:id', '公告详情'),
  approvalDetail: page('/detail/approval/:id', '审批项目详情'),
  proposedDetail: page('/detail/proposed/:id', '拟在建项目详情'),
  sources: page('/dataServer/sources', '数据来源'),

  biddingSubscriptions: page('/subscribe/bidding', '招标订阅'),
  upfrontSubscriptions: page('/subscribe/upfront', '前期项目订阅'),
  proposedSubscriptions: page('/subscribe/proposed', '拟在建项目订阅'),
  ownerSubscriptions: page('/subscribe/owner', '业主监控'),
  rivalSubscriptions: page('/subscribe/rival', '对手监控'),
  agentSubscriptions: page('/subscribe/agent', '代理监控'),
  push: page('/subscribe/push', '推送设置'),

  triage: page('/bidDesk/triage', '待筛'),
  pipeline: page('/bidDesk/pipeline', '投标看板'),
  bidCard: page('/bidDesk/pipeline/:id', '投标项目'),
  deposits: page('/bidDesk/deposits', '保证金'),
  openings: page('/bidDesk/qualifications', '资质机会'),

  organisationQuery: page(`${analysis}/erterInformation`, '企业查询'),
  organisationBase: page('/enterpriseAnalysis/enterpriseBase', '企业信息库'),
  organisation: page('/enterpriseDetails', '企业详情'),
  organisationHistory: page('/enterHistory', '招投标历史'),
  organisationGraph: page('/altas', '关系图谱'),
  market: page(`${analysis}/marketAnalysis`, '市场分析'),
  marketPart: page(`${analysis}/marketAnalysis/notices`, '图表依据'),
  forecasts: page(`${analysis}/projectForecast`, '项目预测'),
  forecast: page('/forecast/:id', '预测详情'),
  enterpriseReports: page('/reports/enterprise', '企业报告'),
  industryReports: page('/reports/industry', '行业报告'),
  rankings: page('/reports/ranking', '行业排行'),

  exports: page('/dataServer/DataExport', '数据导出'),
  exportTemplates: page('/exportIndex', '导出模板'),
  awards: page('/dataServer/BiddingDatabase', '中标数据库'),
  openApi: page('/dataServer/api', '开放 API'),

  memberServices: page('/memberSer/index', '会员服务'),
  serviceRequest: page('/serviceRequest', '服务申请'),
  ownTenders: page('/publishBidding/index', '我发布的招标'),
  newTender: page('/publishBidding/new/:type', '新建发布'),
  editTender: page('/publishBidding/edit/:id', '编辑发布'),
  entrustment: page('/entrustDetail', '业主委托'),

  officeOverview: page('/office/overview', '经营概览'),
  officeMembers: page('/office/members', '会员管理'),
  officeMember: page('/office/members/:userId', '会员详情'),
  officeSubscriptions: page('/office/member-subscriptions', '会员的订阅'),
  officeOrders: page('/office/orders', '订单与对账'),
  officeRequests: page('/office/requests', '服务申请'),
  officeRequest: page('/office/requests/:id', '处理申请'),
  officeTenders: page('/office/tenders', '招标审核'),
  officeTender: page('/office/tenders/:id', '审核发布'),
  officeImport: page('/office/data/import', '数据导入'),
  officeSources: page('/office/data/sources', '采集来源'),
  officeKnownSites: page('/office/data/sources/catalogue', '站点目录'),
  officeNewSource: page('/office/data/sources/new', '添加网站'),
  officeSource: page('/office/data/sources/settings/:name', '来源设置'),
  officeQuality: page('/office/data/quality', '数据质量'),
  officeNotices: page('/office/data/notices', '公告维护'),
  officeOrganisations: page('/office/data/organisations', '企业合并'),
  officeContacts: page('/office/data/contacts', '联系方式屏蔽'),
  officeDictionaries: page('/office/dictionaries', '字典与同义词'),
  officeHolidays: page('/office/holidays', '节假日'),
  officeLevels: page('/office/levels', '等级与价格'),
  officeMenus: page('/office/menus', '菜单管理'),
  officeBrand: page('/office/brand', '品牌与条款'),
  officeStaff: page('/office/staff', '员工与角色'),
  officeJobs: page('/office/jobs', '失败任务'),
  officeAudit: page('/office/audit', '操作日志'),
};

type Sitemap = typeof sitemap;

export const paths = Object.fromEntries(
  Object.entries(sitemap).map(([name, { path }]) => [name, path]),
) as { [Name in keyof Sitemap]: Sitemap[Name]['path'] };

export type Service = keyof typeof serviceNames;

export const servicePage = (service: Service) =>
  page(`/services/${service}` as const, serviceNames[service]);

export type PagePath = Sitemap[keyof Sitemap]['path'] | ReturnType<typeof servicePage>['path'];
